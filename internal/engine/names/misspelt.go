package names

// Misspelt returns the position of the only Key in a list that is within a typo or two of another, or -1. Short keys never
// match, since one letter makes them another word.
func Misspelt(keys []string, key string) int {
	const lettersPerSlip, mostSlips = 7, 2
	found := -1
	typed := []rune(key)
	for i, known := range keys {
		slips := min(len(known)/lettersPerSlip, mostSlips)
		if slips == 0 || key == "" || known[0] != key[0] || max(len(known)-len(key), len(key)-len(known)) > slips || editDistance([]rune(known), typed) > slips {
			continue
		}
		if found >= 0 {
			return -1
		}
		found = i
	}
	return found
}
