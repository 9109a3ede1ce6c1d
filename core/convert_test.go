package core

import (
	"reflect"
	"testing"
)

func TestEveryFieldOfAnItemReachesTheStages(t *testing.T) {
	fields := reflect.TypeFor[Item]()
	for i := range fields.NumField() {
		var item Item
		switch field := reflect.ValueOf(&item).Elem().Field(i); field.Kind() {
		case reflect.String:
			field.SetString("text")
		case reflect.Bool:
			field.SetBool(true)
		case reflect.Pointer:
			field.Set(reflect.New(field.Type().Elem()))
		case reflect.Slice:
			field.Set(reflect.MakeSlice(field.Type(), 1, 1))
		default:
			field.Set(reflect.ValueOf(1).Convert(field.Type()))
		}
		name := fields.Field(i).Name
		if reaches := !reflect.DeepEqual(item.spec(), new(Item).spec()); reaches == (name == "ID" || name == "Meta") {
			t.Errorf("%s reaches the stages: %v", name, reaches)
		}
	}
}
