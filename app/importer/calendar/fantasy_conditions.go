package calendar

import (
	"encoding/json"
	"errors"
	"slices"
)

// The conditions of a Fantasy-Calendar event are a tree of tests. They are
// flattened here into alternatives, any of which makes the event fall.

const (
	maxConditionDepth = 8
	maxConditionItems = 99
	maxAlternatives   = 50
)

var errConditions = errors.New("its conditions are more than Bivouac's repeats can express")

type fantasyTest struct {
	// kind is the subject and the index of its operator, such as "Month 0".
	kind   string
	values []scalar
}

// allOf is one alternative: tests that must hold together.
type allOf []fantasyTest

// alternatives folds from the right, without precedence, as the source does.
func alternatives(items []json.RawMessage, depth int) ([]allOf, error) {
	if len(items)%2 == 0 || len(items) > maxConditionItems || depth > maxConditionDepth {
		return nil, errConditions
	}
	left, err := operand(items[0], depth)
	if err != nil || len(items) == 1 {
		return left, err
	}
	right, err := alternatives(items[2:], depth)
	if err != nil {
		return nil, err
	}
	var joiner [1]string
	if json.Unmarshal(items[1], &joiner) != nil {
		return nil, errConditions
	}
	var joined []allOf
	switch joiner[0] {
	case "||":
		joined = slices.Concat(left, right)
	case "&&":
		for _, l := range left {
			for _, r := range right {
				joined = append(joined, slices.Concat(l, r))
			}
		}
	}
	if len(joined) == 0 || len(joined) > maxAlternatives || len(joined[0]) > maxConditionItems {
		return nil, errConditions
	}
	return joined, nil
}

// operand reads a test, [subject, operator, values], or a plain group, ["", items].
func operand(data json.RawMessage, depth int) ([]allOf, error) {
	var parts []json.RawMessage
	var head, operator scalar
	if json.Unmarshal(data, &parts) != nil || len(parts) < 2 || json.Unmarshal(parts[0], &head) != nil {
		return nil, errConditions
	}
	if len(parts) == 2 {
		var items []json.RawMessage
		if head != "" || json.Unmarshal(parts[1], &items) != nil {
			return nil, errConditions
		}
		return alternatives(items, depth+1)
	}
	var values []scalar
	if json.Unmarshal(parts[1], &operator) != nil || json.Unmarshal(parts[2], &values) != nil || len(values) == 0 {
		return nil, errConditions
	}
	return []allOf{{{kind: string(head + " " + operator), values: values}}}, nil
}

// are reports whether the tests are exactly these kinds, in any order.
func (tests allOf) are(kinds ...string) bool {
	return len(tests) == len(kinds) && !slices.ContainsFunc(kinds, func(kind string) bool { return tests.value(kind, 0) == "" })
}

func (tests allOf) value(kind string, i int) scalar {
	for _, test := range tests {
		if test.kind == kind && i < len(test.values) {
			return test.values[i]
		}
	}
	return ""
}

// notANumber is outside the range of every year, month, day and index.
const notANumber = -1 << 40

func (tests allOf) number(kind string, i int) int {
	if n, ok := tests.value(kind, i).whole(); ok {
		return n
	}
	return notANumber
}
