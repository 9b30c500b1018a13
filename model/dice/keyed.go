package dice

import "math/bits"

// Key is a seed with everything that identifies one roll stirred into it. The
// same key always shows the same face, and no roll disturbs another.
type Key uint64

// Number stirs n into the key, with the SplitMix64 finaliser.
func (k Key) Number(n int64) Key {
	x := uint64(k) + uint64(n) + 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return Key(x ^ x>>31)
}

// Text stirs text into the key.
func (k Key) Text(text string) Key {
	for i := range len(text) {
		k = (k ^ Key(text[i])) * 0x100000001b3
	}
	return k.Number(int64(len(text)))
}

// Face is what a die with this many sides shows for the key.
func (k Key) Face(sides int) int {
	face, _ := bits.Mul64(uint64(k), uint64(sides))
	return int(face) + 1
}
