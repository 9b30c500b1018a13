package app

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

// member is one key of a JSON object. A slice of them keeps the order, which a map wouldn't.
type member struct {
	key   string
	value json.RawMessage
}

type object []member

func readObject(data []byte) (object, error) {
	if !json.Valid(data) {
		return nil, fmt.Errorf("this isn't JSON (%w); write each action as one object, on one line", json.Unmarshal(data, new(json.RawMessage)))
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	if open, _ := decoder.Token(); open != json.Delim('{') {
		return nil, errors.New("this needs a JSON object, in braces")
	}
	var members object
	for decoder.More() {
		token, _ := decoder.Token()
		m := member{}
		m.key, _ = token.(string)
		if err := decoder.Decode(&m.value); err != nil {
			return nil, err
		}
		if len(members) >= form.MaxList {
			return nil, fmt.Errorf("an object has %d keys at most", form.MaxList)
		}
		if members.find(m.key) != nil {
			return nil, form.Errorf(m.key, "this is given twice")
		}
		members = append(members, m)
	}
	return members, nil
}

func (o object) find(key string) json.RawMessage {
	if i := slices.IndexFunc(o, func(m member) bool { return m.key == key }); i >= 0 {
		return o[i].value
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
