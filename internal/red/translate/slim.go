package translate

import "bytes"

// isBulk lists keys that are never read. The first three are copies of other items, left by Foundry's editor.
func isBulk(key []byte) bool {
	switch string(key) {
	case "relativeSkills", "relativeAmmo", "dvTableNames", "prototypeToken", "token", "ownership", "permission", "source", "price", "concealable", "duration", "_migration":
		return true
	}
	return false
}

// slim copies an actor without its indentation, and with its bulk emptied. That is most of a large one,
// and passing over it here is several times as quick as having the decoder do so.
func slim(record []byte) []byte {
	kept := make([]byte, 0, len(record)/4)
	for i := 0; i < len(record); {
		switch record[i] {
		case '"':
			end := pastString(record, i)
			kept = append(kept, record[i:end]...)
			if key := record[i+1 : max(i+1, end-1)]; isBulk(key) {
				if value := bytes.TrimLeft(record[end:], ": \t\r\n"); end < len(record) && record[end] == ':' && len(value) > 0 && (value[0] == '{' || value[0] == '[') {
					kept, end = append(kept, ":null"...), pastBrackets(record, len(record)-len(value))
				}
			}
			i = end
		case '\n':
			kept = append(kept, '\n')
			for i++; i < len(record) && (record[i] == ' ' || record[i] == '\t'); {
				i++
			}
		default:
			kept, i = append(kept, record[i]), i+1
		}
	}
	return kept
}

// pastString returns the position after the string that opens at another.
func pastString(record []byte, i int) int {
	for i++; i < len(record) && record[i] != '"'; i++ {
		if record[i] == '\\' {
			i++
		}
	}
	return min(i+1, len(record))
}

// pastBrackets returns the position after the object or list that opens at another.
func pastBrackets(record []byte, i int) int {
	for depth := 0; i < len(record); i++ {
		switch record[i] {
		case '"':
			i = pastString(record, i) - 1
		case '{', '[':
			depth++
		case '}', ']':
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	return len(record)
}
