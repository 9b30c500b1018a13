package script

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bivouac/model/form"
)

// Member is one key of a JSON object.
type Member struct {
	Key   string
	Value json.RawMessage
}

// Object is a JSON object that keeps its order, which a map wouldn't.
type Object []Member

// ReadObject refuses anything but an object whose keys all differ.
func ReadObject(data []byte) (Object, error) {
	if !json.Valid(data) {
		return nil, fmt.Errorf("this isn't JSON (%w); write each action as one object, on one line", json.Unmarshal(data, new(json.RawMessage)))
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	if open, _ := decoder.Token(); open != json.Delim('{') {
		return nil, errors.New("this needs a JSON object, in braces")
	}
	var members Object
	for decoder.More() {
		token, _ := decoder.Token()
		m := Member{}
		m.Key, _ = token.(string)
		if err := decoder.Decode(&m.Value); err != nil {
			return nil, err
		}
		if len(members) >= form.MaxList {
			return nil, fmt.Errorf("an object has %d keys at most", form.MaxList)
		}
		if members.find(m.Key) != nil {
			return nil, form.Errorf(m.Key, "this is given twice")
		}
		members = append(members, m)
	}
	return members, nil
}

// MarshalJSON writes the members in their order.
func (o Object) MarshalJSON() ([]byte, error) {
	members := make([]string, len(o))
	for i, m := range o {
		key, _ := json.Marshal(m.Key) // a string can't fail
		members[i] = string(key) + ":" + string(m.Value)
	}
	return []byte("{" + strings.Join(members, ",") + "}"), nil
}

func (o Object) find(key string) json.RawMessage {
	if i := slices.IndexFunc(o, func(m Member) bool { return m.Key == key }); i >= 0 {
		return o[i].Value
	}
	return nil
}

func isNull(value json.RawMessage) bool { return value[0] == 'n' }

// text is a JSON value as a person would type it. A list becomes comma-separated.
func text(value json.RawMessage) (string, error) {
	var s string
	switch value[0] {
	case '{':
		return "", errors.New("this takes a single value, not an object")
	case '[':
		list, err := texts(value)
		return strings.Join(list, ", "), err
	case '"', 'n':
		err := json.Unmarshal(value, &s)
		return s, err
	}
	return plainNumber(string(value)), nil
}

// plainNumber rewrites 1.2e3 and 2.500, which are clear in JSON, as a form would take them.
func plainNumber(text string) string {
	if n, err := strconv.ParseFloat(text, 64); err == nil && strings.ContainsAny(text, ".eE") {
		return strconv.FormatFloat(n, 'f', -1, 64)
	}
	return text
}

func texts(value json.RawMessage) ([]string, error) {
	var values []json.RawMessage
	if json.Unmarshal(value, &values) != nil {
		return nil, errors.New("this takes a list, in square brackets")
	}
	list := make([]string, len(values))
	for i, v := range values {
		var err error
		if v[0] == '[' {
			return nil, errors.New("a list can't hold another")
		}
		if list[i], err = text(v); err != nil {
			return nil, err
		}
	}
	return list, nil
}
