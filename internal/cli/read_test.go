package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

type object = map[string]any

// mook is a Foundry actor of RED with every skill. A real one grows to 300 kB when Foundry saves a copy of all its
// skills inside some of its weapons, so that is how this one does.
func mook(copies int) object {
	item := func(name, kind string, system object) object {
		system["description"], system["source"] = object{"value": "<p>Plain and <em>well worn</em>.</p>", "chat": ""}, object{"book": "House", "page": 1}
		return object{
			"_id": fmt.Sprintf("%16.16s", name), "name": name, "type": kind, "img": "icons/svg/item-bag.svg", "system": system,
			"effects": []object{}, "flags": object{}, "folder": nil, "sort": 0, "ownership": object{"default": 0},
			"_stats": object{"systemId": "cyberpunk-red-core", "systemVersion": "0.88.2", "coreVersion": "11.315", "createdTime": 1700000000000},
		}
	}
	articles, _ := articlesOf("red")
	var skills []object
	for _, article := range articles {
		if article.Kind == "skill" {
			skills = append(skills, item(article.Name, "skill", object{"level": len(skills) % 4, "stat": strings.ToLower(article.Facts[0]), "category": "bodySkills", "difficulty": "typical", "core": true}))
		}
	}
	items, stats := skills[:len(skills):len(skills)], object{}
	for i := range 6 {
		weapon := object{
			"weaponType": "heavyPistol", "weaponSkill": "Handgun", "damage": "3d6", "rof": 2, "isRanged": true, "equipped": "equipped", "magazine": object{"value": 8, "max": 8},
		}
		if i < copies {
			weapon["relativeSkills"] = skills
		}
		items = append(items, item(fmt.Sprint("Pistol ", i), "weapon", weapon))
	}
	for stat := range strings.FieldsSeq("int ref dex tech cool will luck move body emp") {
		stats[stat] = object{"value": 6}
	}
	return object{
		"type": "mook", "items": items,
		"system": object{"stats": stats, "derivedStats": object{"hp": object{"value": 40, "max": 40}}},
	}
}

// BenchmarkSheetOf500Actors runs "referee sheet" on a .db. The baseline reads the same file and decodes each line into a map.
func BenchmarkSheetOf500Actors(b *testing.B) {
	const actors = 500
	for _, copies := range []int{0, 3} {
		actor := mook(copies)
		var db bytes.Buffer
		for n := range actors {
			actor["_id"], actor["name"] = fmt.Sprint(n), fmt.Sprint("Mook ", n)
			if err := json.NewEncoder(&db).Encode(actor); err != nil {
				b.Fatal(err)
			}
		}
		path := filepath.Join(b.TempDir(), "mooks.db")
		if err := os.WriteFile(path, db.Bytes(), 0o600); err != nil {
			b.Fatal(err)
		}
		exported, _ := json.MarshalIndent(actor, "", "  ")
		size := fmt.Sprintf("%dkB/", len(exported)/1000)
		b.Run(size+"sheet", func(b *testing.B) {
			b.SetBytes(int64(db.Len()))
			for b.Loop() {
				var out bytes.Buffer
				if Main([]string{"sheet", path, "--json"}, nil, &out, io.Discard); bytes.Count(out.Bytes(), []byte(`"max_hp": 40`)) != actors {
					b.Fatalf("printed %.2000s", &out)
				}
			}
		})
		b.Run(size+"baseline", func(b *testing.B) {
			b.SetBytes(int64(db.Len()))
			for b.Loop() {
				file, _ := readSaved(path)
				for line := range bytes.Lines(file.Data) {
					if err := json.Unmarshal(line, new(object)); err != nil {
						b.Fatal(err)
					}
				}
			}
		})
	}
}
