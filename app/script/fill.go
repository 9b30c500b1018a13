package script

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"bivouac/model"
	"bivouac/model/form"
)

// Fill sets fields from the members of an object.
func Fill(fields []form.Field, members Object) error {
	for _, m := range members {
		f, err := form.Find(fields, m.Key)
		if err != nil {
			return err
		}
		if err := set(f, m.Value); err != nil {
			if bad, ok := errors.AsType[*form.Error](err); ok && bad.Key == f.Key {
				return err
			}
			return form.Errorf(f.Key, "%s", err)
		}
	}
	for _, f := range fields {
		_, deferred := f.Value.(*form.Later) // its command knows whether it is needed
		if f.Required && !deferred && f.Value.String() == "" {
			return form.Errorf(f.Key, "this is needed")
		}
	}
	return nil
}

func set(f form.Field, value json.RawMessage) error {
	if list, ok := f.Value.(*form.List); ok {
		if isNull(value) {
			return nil
		}
		if value[0] == '"' {
			value = slices.Concat([]byte("["), value, []byte("]"))
		}
		entries, err := texts(value)
		if err != nil {
			return err
		}
		return list.SetAll(entries)
	}
	if series, ok := f.Value.(form.Series); ok && value[0] == '[' {
		return setSeries(series, value)
	}
	if nested, ok := f.Value.(form.Nested); ok && value[0] == '{' {
		return setParts(nested, value)
	}
	if _, isList := form.Kind(f.Value).(*form.List); value[0] == '[' && !isList {
		return errors.New("this takes a single value, not a list")
	}
	typed, err := text(value)
	if err != nil {
		return err
	}
	return f.Set(typed)
}

func setSeries(series form.Series, value json.RawMessage) error {
	var elements []json.RawMessage
	err := json.Unmarshal(value, &elements)
	for i, element := range elements {
		next, err := series.Next()
		if err == nil {
			err = setParts(next, element)
		}
		if err != nil {
			return fmt.Errorf("number %d: %w", i+1, err)
		}
	}
	return err
}

var worldLists = []string{"weather", "lost", "encounter"}

func readWorld(value json.RawMessage) (model.Source, error) {
	members, err := ReadObject(value)
	world := model.WorldScript{}
	for _, m := range members {
		if !slices.Contains(worldLists, m.Key) {
			return nil, fmt.Errorf("there is no list %.40q; there are %s", m.Key, form.And(worldLists))
		}
		faces, err := readDice(nil, m.Value)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", m.Key, err)
		}
		if script, given := faces.(*model.Script); given {
			world[m.Key] = script
		}
	}
	return world, err
}

func setParts(nested form.Nested, value json.RawMessage) error {
	members, err := ReadObject(value)
	for _, m := range members {
		part, err := nested.Part(m.Key)
		if err == nil {
			err = set(form.Field{Key: m.Key, Value: part}, m.Value)
		}
		if bad, ok := errors.AsType[*form.Error](err); ok && bad.Key == m.Key {
			return err
		} else if err != nil {
			return form.Errorf(m.Key, "%s", err)
		}
	}
	return err
}

func readDice(reroll *model.Reroll, value json.RawMessage) (model.Source, error) {
	if isNull(value) {
		return nil, nil
	}
	faces, err := texts(value)
	script := &model.Script{}
	for _, face := range faces {
		if n := len(script.Faces); reroll != nil && strings.EqualFold(face, reroll.Name) && n > 0 {
			script.Faces[n-1].Reroll = true
			continue
		}
		answer, err := model.ReadFace(face)
		if err == nil && !answer.Given() {
			err = errors.New("a die is blank")
		}
		if err != nil {
			return nil, err
		}
		script.Faces = append(script.Faces, answer)
	}
	return script, err
}
