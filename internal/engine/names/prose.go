package names

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Or joins alternatives as "a, b or c".
func Or[S ~string](list []S) string { return enumerate(list, " or ") }

// And joins names as "a, b and c".
func And[S ~string](list []S) string { return enumerate(list, " and ") }

func enumerate[S ~string](list []S, last string) string {
	var text strings.Builder
	for i, item := range list {
		if i > 0 && i == len(list)-1 {
			text.WriteString(last)
		} else if i > 0 {
			text.WriteString(", ")
		}
		text.WriteString(string(item))
	}
	return text.String()
}

// Count writes "1 day" or "2 days".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Capital raises the first letter.
func Capital[S ~string](text S) string {
	first, size := utf8.DecodeRuneInString(string(text))
	if size == 0 || unicode.IsUpper(first) {
		return string(text)
	}
	return string(unicode.ToUpper(first)) + string(text[size:])
}

// A puts "a" or "an" before a word.
func A(word string) string {
	if word != "" && strings.ContainsAny(word[:1], "AEIOUaeiou") {
		return "an " + word
	}
	return "a " + word
}

// Of collects a name from each item.
func Of[T, Name any](items []T, name func(T) Name) []Name {
	list := make([]Name, len(items))
	for i, item := range items {
		list[i] = name(item)
	}
	return list
}

// Strings converts a list of some string type.
func Strings[S ~string](list []S) []string { return Of(list, func(s S) string { return string(s) }) }

// Join puts together the parts that are not empty.
func Join[S ~string](between string, parts ...S) S {
	return S(strings.Join(slices.DeleteFunc(Strings(parts), func(part string) bool { return part == "" }), between))
}

// Clip cuts a text down to some number of characters.
func Clip(text string, most int) string {
	for i := range text {
		if most <= 0 {
			return strings.TrimSpace(text[:i])
		}
		most--
	}
	return text
}
