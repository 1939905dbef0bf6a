package translate

import (
	"encoding/json"
	"reflect"
	"testing"
)

func FuzzSlimmingChangesNothingThatIsRead(f *testing.F) {
	f.Add("{\"name\": \"source\",\n  \"token\": {\"a\": \"}\\\\\", \"b\": [\"\\\"]\"]}, \"items\": [{\"system\": {\"core\": true, \"price\": [], \"level\": 3}}]}")
	f.Fuzz(func(t *testing.T, record string) {
		var whole, slimmed actor
		err := json.Unmarshal(slim([]byte(record)), &slimmed)
		if json.Unmarshal([]byte(record), &whole) == nil && (err != nil || !reflect.DeepEqual(whole, slimmed)) {
			t.Errorf("%s becomes %s: %v", record, slim([]byte(record)), err)
		}
	})
}
