package effect

import "slices"

// MaxTargets is the most that a game can have, if it uses an Index.
const MaxTargets = 40

// An Index holds effects by their target, since most numbers have none and should cost nothing to ask about.
type Index struct {
	list   List // by target, and then in the order added
	starts [MaxTargets + 1]int32
	// These have a bit for each target: present if it has any effect, and unconditional if it has one that needs no fact.
	present, unconditional uint64
	// Most effects apply only given a fact, such as a wound. needs holds all such facts, and barred those that rule an effect out.
	needs, barred Tags
}

// Gather replaces the effects with those of a list, reusing the index's memory.
func (x *Index) Gather(l List) {
	*x = Index{list: x.list}
	for i := range l {
		x.starts[l[i].Target+1]++
		x.note(&l[i])
	}
	for target := range MaxTargets {
		x.starts[target+1] += x.starts[target]
	}
	x.list = slices.Grow(x.list[:0], len(l))[:len(l)]
	free := x.starts
	for i := range l {
		x.list[free[l[i].Target]] = l[i]
		free[l[i].Target]++
	}
}

// Add puts in some more effects, each after those that its target has already.
func (x *Index) Add(more List) {
	for i := range more {
		e := &more[i]
		x.list = slices.Insert(x.list, int(x.starts[e.Target+1]), *e)
		for later := e.Target + 1; later <= MaxTargets; later++ {
			x.starts[later]++
		}
		x.note(e)
	}
}

func (x *Index) note(e *Effect) {
	x.present |= 1 << e.Target
	x.needs |= e.When
	x.barred |= e.Unless
	if e.When == 0 {
		x.unconditional |= 1 << e.Target
	}
}

// CopyFrom makes this index equal to another, reusing its memory.
func (x *Index) CopyFrom(other *Index) {
	list := append(x.list[:0], other.list...)
	*x = *other
	x.list = list
}

// Has reports whether there is any effect on a target.
func (x *Index) Has(target Target) bool { return x.present>>target&1 != 0 }

// DependsOn reports whether a fact makes a difference to any effect. If not, there is no need to find out whether it is true.
func (x *Index) DependsOn(fact Tags) bool { return (x.needs|x.barred)&fact != 0 }

// MayApply reports whether an effect on a target might count, given some facts. If not, there is no need to look.
func (x *Index) MayApply(target Target, facts Tags) bool {
	return x.unconditional>>target&1 != 0 || x.needs&facts != 0
}

// On returns the effects on a target, good until the index changes.
func (x *Index) On(target Target) List { return x.list[x.starts[target]:x.starts[target+1]] }

// All returns every effect, good until the index changes.
func (x *Index) All() List { return x.list }
