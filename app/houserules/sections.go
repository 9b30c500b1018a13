package houserules

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"bivouac/model"
	"bivouac/model/form"
)

// Origin is where a default comes from.
type Origin struct {
	Rule string // its id in the rules pages
	Ours bool   // our ruling, where the game's text is silent
}

// Section is the house rules under one heading, bound to their config.
type Section struct {
	Label    string
	Settings []Setting
	Tables   []Table
	coins    *model.Currency
}

// Setting is one number, switch or list.
type Setting struct {
	form.Field
	Origin
}

// Table is rows of like fields.
type Table struct {
	Key, Label string
	Origin
	Grid    bool // its values are short, so each row fits a line
	Columns []form.Field
	Rows    [][]form.Field
	rows    reflect.Value
}

// Fields lists every setting and every cell.
func (s Section) Fields() []form.Field {
	var fields []form.Field
	for _, setting := range s.Settings {
		fields = append(fields, setting.Field)
	}
	for _, table := range s.Tables {
		for _, row := range table.Rows {
			fields = append(fields, row...)
		}
	}
	return fields
}

// Sections lists a config's house rules. Setting their fields changes the config.
func Sections(config Config) []Section {
	var sections []Section
	eachField(reflect.ValueOf(config).Elem(), func(v reflect.Value, tag reflect.StructTag) {
		section := Section{Label: tag.Get("label"), coins: &config.Shared().Currency}
		section.add(v, tag, "", "")
		sections = append(sections, section)
	})
	return sections
}

// eachField visits a struct's fields, and those of the structs that it embeds.
func eachField(v reflect.Value, visit func(reflect.Value, reflect.StructTag)) {
	for i := range v.NumField() {
		if f := v.Type().Field(i); f.Anonymous {
			eachField(v.Field(i), visit)
		} else {
			visit(v.Field(i), f.Tag)
		}
	}
}

func (s *Section) add(v reflect.Value, tag reflect.StructTag, path, heading string) {
	key := path + tag.Get("toml")
	rule, source, _ := strings.Cut(tag.Get("rule"), " ")
	origin := Origin{Rule: rule, Ours: source == "R"}
	if f, ok := s.field(v, tag, key); ok {
		f.Label = heading + f.Label
		s.Settings = append(s.Settings, Setting{f, origin})
		return
	}
	if v.Kind() == reflect.Struct {
		if path != "" {
			heading = tag.Get("label") + ": "
		}
		eachField(v, func(v reflect.Value, tag reflect.StructTag) { s.add(v, tag, key+".", heading) })
		return
	}
	table := Table{Key: key, Label: tag.Get("label"), Origin: origin, Grid: tag.Get("grid") != "", Columns: s.row(reflect.New(v.Type().Elem()).Elem(), key), rows: v}
	for i := range v.Len() {
		table.Rows = append(table.Rows, s.row(v.Index(i), fmt.Sprintf("%s.%d", key, i+1)))
	}
	s.Tables = append(s.Tables, table)
}

func (s *Section) row(v reflect.Value, path string) (cells []form.Field) {
	eachField(v, func(v reflect.Value, tag reflect.StructTag) {
		cell, _ := s.field(v, tag, path+"."+tag.Get("toml"))
		cells = append(cells, cell)
	})
	return cells
}

// field binds a single value; it reports false for a struct or a table.
func (s *Section) field(v reflect.Value, tag reflect.StructTag, key string) (form.Field, bool) {
	f := form.Field{Key: key, Label: tag.Get("label"), Required: tag.Get("required") != ""}
	if options, ok := tag.Lookup("options"); ok {
		f.Options = form.Choices(strings.Split(options, ",")...)
	}
	switch to := v.Addr().Interface().(type) {
	case *model.Price:
		f.Value = to.Value(s.coins)
	case form.Coded:
		f.Value = form.Of(to)
	case *bool:
		f.Value = form.Bool(to)
	case *int:
		low, high, _ := strings.Cut(tag.Get("range"), ",")
		from, _ := strconv.Atoi(low)
		upTo, _ := strconv.Atoi(high)
		f.Value = form.Int(to, from, upTo)
	case *string:
		line := form.Line(to)
		if f.Value = line; tag.Get("lower") != "" {
			f.Value = form.Func{Get: line.String, Put: func(text string) error { return line.Set(strings.ToLower(text)) }}
		}
	default:
		names := reflect.TypeFor[*[]string]()
		if !v.Addr().CanConvert(names) {
			return f, false
		}
		f.Value = &form.List{To: v.Addr().Convert(names).Interface().(*[]string)}
	}
	return f, true
}
