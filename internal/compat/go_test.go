package compat

import (
	"fmt"
	"go/types"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

const module = "github.com/referee-rpg/referee"

func TestTheGoAPI(t *testing.T) {
	public, err := packages.Load(&packages.Config{Mode: packages.NeedTypes | packages.NeedName}, module, module+"/dice")
	if err != nil || packages.PrintErrors(public) > 0 {
		t.Fatal(err)
	}
	var facts []string
	for _, p := range public {
		for _, name := range p.Types.Scope().Names() {
			if object := p.Types.Scope().Lookup(name); object.Exported() {
				facts = append(facts, describe(p.Name+"."+name, object)...)
			}
		}
	}
	for _, fact := range facts {
		if strings.Contains(fact, "/internal/") {
			t.Errorf("an engine type shows through: %s", fact)
		}
	}
	keep(t, "go.txt", facts)
}

func written(t types.Type) string {
	signature, isFunc := t.(*types.Signature)
	if !isFunc {
		return strings.ReplaceAll(types.TypeString(t, nil), module+"/dice", "dice")
	}
	list := func(tuple *types.Tuple) (all []string) { // the names of parameters are no promise
		for v := range tuple.Variables() {
			all = append(all, written(v.Type()))
		}
		return all
	}
	return fmt.Sprintf("func%v %v variadic=%t", list(signature.Params()), list(signature.Results()), signature.Variadic())
}

func describe(name string, object types.Object) []string {
	if _, isType := object.(*types.TypeName); !isType {
		return []string{name + " " + written(object.Type())}
	}
	var facts []string
	if types.Comparable(object.Type()) {
		facts = append(facts, name+" is comparable")
	}
	if fields, ok := object.Type().Underlying().(*types.Struct); ok {
		facts = append(facts, name+" struct")
		for field := range fields.Fields() {
			if field.Exported() {
				facts = append(facts, name+"."+field.Name()+" "+written(field.Type()))
			}
		}
	} else { // an interface is one fact, since a new method would break those who implement it
		facts = append(facts, name+" "+written(object.Type().Underlying()))
	}
	for method := range types.NewMethodSet(types.NewPointer(object.Type())).Methods() {
		if m := method.Obj(); m.Exported() {
			facts = append(facts, name+"."+m.Name()+" "+written(m.Type()))
		}
	}
	return facts
}
