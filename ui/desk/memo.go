package desk

// Memo keeps a value that is costly to work out, until the campaign or its key changes.
type Memo[K comparable, V any] struct {
	key     K
	version int
	value   V
}

// Get returns the value, working it out again if it is out of date. A failure
// is reported once, and leaves whatever work returned.
func (m *Memo[K, V]) Get(d Desk, key K, work func() (V, error)) V {
	if m.version != d.version+1 || m.key != key {
		var err error
		m.key, m.version = key, d.version+1
		m.value, err = work()
		d.Report(err)
	}
	return m.value
}
