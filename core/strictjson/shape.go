package strictjson

import (
	"encoding/json"
	"reflect"
	"strconv"
	"strings"

	"github.com/gistmark/gistmark/core/internal/base/fault"
	"github.com/gistmark/gistmark/core/internal/base/sorting"
)

// shape compares well-formed JSON with a Go type, to find the first place where they differ.
type shape struct {
	subject, typeCode string
	open              bool // unknown fields are allowed
}

var unmarshaler = reflect.TypeFor[json.Unmarshaler]()

func (s shape) check(value json.RawMessage, t reflect.Type, path string) *fault.Error {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	kind := t.Kind()
	var list []json.RawMessage
	var object map[string]json.RawMessage
	switch {
	case reflect.PointerTo(t).Implements(unmarshaler):
	case kind == reflect.Slice && json.Unmarshal(value, &list) == nil:
		return s.checkList(list, t.Elem(), path)
	case (kind == reflect.Struct || kind == reflect.Map) && json.Unmarshal(value, &object) == nil:
		return s.checkObject(object, t, path)
	}
	switch err := json.Unmarshal(value, reflect.New(t).Interface()).(type) {
	case nil:
		return nil
	case *fault.Error:
		return fault.New(err.Code, s.name(path)+": "+err.Message)
	default:
		return fault.New(s.typeCode, s.name(path)+" must be "+describe(t))
	}
}

func (s shape) checkList(list []json.RawMessage, element reflect.Type, path string) *fault.Error {
	for i, value := range list {
		if err := s.check(value, element, path+"["+strconv.Itoa(i)+"]"); err != nil {
			return err
		}
	}
	return nil
}

func (s shape) checkObject(object map[string]json.RawMessage, t reflect.Type, path string) *fault.Error {
	for _, key := range sorting.Keys(object) {
		member, known := memberType(t, key)
		if member == nil && s.open {
			continue
		}
		if member == nil {
			return fault.New("unknown_field", s.name(path)+" has an unknown field "+strconv.Quote(key)+": "+advice(known))
		}
		if err := s.check(object[key], member, strings.TrimPrefix(path+"."+key, ".")); err != nil {
			return err
		}
	}
	return nil
}

func advice(known []string) string {
	if len(known) == 0 {
		return "remove it"
	}
	return "remove it, or use one of " + strings.Join(known, ", ")
}

// memberType returns the type that key decodes to in a map or struct, or else the struct's keys.
func memberType(t reflect.Type, key string) (member reflect.Type, known []string) {
	if t.Kind() == reflect.Map {
		return t.Elem(), nil
	}
	for _, field := range reflect.VisibleFields(t) {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if name == "-" || field.Anonymous || !field.IsExported() {
			continue
		}
		if name == "" {
			name = field.Name
		}
		if strings.EqualFold(name, key) {
			return field.Type, nil
		}
		known = append(known, name)
	}
	return nil, known
}

func (s shape) name(path string) string {
	if path == "" || path[0] == '[' {
		return s.subject + path
	}
	return path
}

func describe(t reflect.Type) string {
	switch t.Kind() {
	case reflect.String:
		return "a string"
	case reflect.Bool:
		return "true or false"
	case reflect.Float32, reflect.Float64:
		return "a number"
	case reflect.Slice, reflect.Array:
		return "a list, in square brackets"
	case reflect.Struct, reflect.Map:
		return "an object, in braces"
	default:
		return "a whole number"
	}
}
