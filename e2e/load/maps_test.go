//go:build unix

package load_test

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/campaign"
	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/files/maps"
	"github.com/referee-rpg/referee/internal/games"
	"github.com/referee-rpg/referee/internal/picture"
	"github.com/referee-rpg/referee/internal/server"
	"github.com/referee-rpg/referee/internal/table"
)

// A dungeon is a Universal VTT file of rooms, each six squares a side with a doorway in every wall.
type dungeon struct {
	squares, pixels, segments int
	// grain is the share of the picture's bytes that are noise, which sets the size of the file.
	grain float64
}

var (
	ordinaryDungeon = dungeon{squares: 36, pixels: 128, segments: 500, grain: 0.021}
	crowdedDungeon  = dungeon{squares: 60, pixels: 16, segments: 2000}
	largestDungeon  = dungeon{squares: 124, pixels: 127, segments: 20_000, grain: 0.1}
)

// write streams the file, so that making it adds nothing to the peak memory.
func (d dungeon) write(w io.Writer) {
	var walls []string
	wall := func(x, y, toX, toY float64) {
		walls = append(walls, fmt.Sprintf(`[{"x":%g,"y":%g},{"x":%g,"y":%g}]`, x, y, toX, toY))
	}
	for y := 0.0; y < float64(d.squares); y += 6 {
		for x := 0.0; x < float64(d.squares); x += 6 {
			wall(x, y, x+2, y)
			wall(x+4, y, x+6, y)
			wall(x, y, x, y+2)
			wall(x, y+4, x, y+6)
		}
	}
	random := rand.New(rand.NewPCG(1, 1))
	for len(walls) < d.segments { // rubble in the corners of rooms
		x, y := float64(random.IntN(d.squares/6)*6)+random.Float64(), float64(random.IntN(d.squares/6)*6)+random.Float64()
		wall(x, y, x+0.2, y+0.1)
	}
	_, _ = fmt.Fprintf(w, `{"resolution":{"map_size":{"x":%d,"y":%[1]d}},"line_of_sight":[%s],"image":"`, d.squares, strings.Join(walls, ","))
	encoder := base64.NewEncoder(base64.StdEncoding, w)
	d.writePicture(encoder, random)
	_ = encoder.Close()
	_, _ = io.WriteString(w, `"}`)
}

// writePicture writes a PNG a row at a time, which image/png cannot.
func (d dungeon) writePicture(w io.Writer, random *rand.Rand) {
	chunk := func(kind string, data []byte) {
		body := append([]byte(kind), data...)
		_ = binary.Write(w, binary.BigEndian, uint32(len(data))) //nolint:gosec // a chunk is small
		_, _ = w.Write(binary.BigEndian.AppendUint32(body, crc32.ChecksumIEEE(body)))
	}
	side := d.squares * d.pixels
	const colourWithAlpha, paethFilter = 6, 4
	_, _ = io.WriteString(w, "\x89PNG\r\n\x1a\n")
	chunk("IHDR", append(binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(side)), uint32(side)), 8, colourWithAlpha, 0, 0, 0)) //nolint:gosec // within the limits
	var packed bytes.Buffer
	packer := must(zlib.NewWriterLevel(&packed, zlib.BestSpeed))
	row := make([]byte, 1+4*side)
	for y := range side {
		clear(row)
		row[0] = paethFilter
		if y == 0 {
			copy(row[1:], []byte{120, 110, 100, 255})
		}
		for range int(d.grain * float64(4*side)) {
			row[1+4*random.IntN(side)+random.IntN(3)] += byte(random.IntN(7) - 3) //nolint:gosec // it is meant to wrap
		}
		_, _ = packer.Write(row)
		if y == side-1 {
			_ = packer.Close()
		}
		if packed.Len() > 1<<16 || y == side-1 {
			chunk("IDAT", packed.Next(packed.Len()))
		}
	}
	chunk("IEND", nil)
}

func (d dungeon) bytes() []byte {
	var file bytes.Buffer
	d.write(&file)
	return file.Bytes()
}

// BenchmarkAddMap sends a map's file through the HTTP API, until its scene is stored. The baseline only decodes its picture.
func BenchmarkAddMap(b *testing.B) {
	for name, d := range map[string]dungeon{"ordinary": ordinaryDungeon, "largest": largestDungeon} {
		b.Run(name+"/referee", d.measureUpload)
		b.Run(name+"/baseline", func(b *testing.B) {
			data := must(maps.Read("dungeon", d.bytes())).Picture
			for b.Loop() {
				if _, _, err := image.Decode(bytes.NewReader(data)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func (d dungeon) measureUpload(b *testing.B) {
	tuneRuntime(b)
	file := must(os.Create(filepath.Join(b.TempDir(), "dungeon.uvtt")))
	d.write(file)
	size := must(file.Seek(0, io.SeekCurrent))
	campaigns := must(campaign.OpenAll(b.Context(), openStore(b), games.All))
	at, _, err := campaigns.Create(b.Context(), games.All[0], "Maps", "", nil)
	if err != nil {
		b.Fatal(err)
	}
	handler := server.New(server.Config{Campaigns: campaigns, GMSecret: gmSecret})
	for b.Loop() {
		request := httptest.NewRequestWithContext(b.Context(), http.MethodPost, "http://localhost/api/v1/campaigns/"+at.ID+"/maps?name=dungeon", io.NewSectionReader(file, 0, size))
		request.ContentLength = size
		request.Header.Set("Authorization", "Bearer "+gmSecret)
		reply := httptest.NewRecorder()
		if handler.ServeHTTP(reply, request); reply.Code != http.StatusOK {
			b.Fatal(reply.Body)
		}
	}
	b.ReportMetric(float64(size)/(1<<20), "file-MB")
	b.ReportMetric(peakMemory()/(1<<20), "peak-MB")
}

// explorers returns a table whose party has come into a dungeon with a lot of foes, and the line that moves one of them to a square.
func explorers(b *testing.B, system contract.System, d dungeon) (*bot, func(square string) table.Request) {
	bot := newBot(b, openStore(b), system)
	play := func(text string) { must(bot.table.Play(b.Context(), table.Request{Seat: table.GM, Line: text})) }
	must(bot.table.AddMap(b.Context(), table.Request{Seat: table.GM}, must(maps.Read("Dungeon", d.bytes()))))
	play("entrance 15,15")
	play("party go to Dungeon")
	const figures = 30
	cards := bot.table.View(table.GM).Scene.Cards
	for i := len(cards); i < figures; i++ {
		play(fmt.Sprintf(map[string]string{"red": "foe Guard%d combat 10 hp 30", "cypher": "npc Guard%d level 3"}[system.Name()], i))
		play(fmt.Sprintf("place Guard%d %d,%d", i, i%6*6+4, i/6*6+3))
	}
	return bot, func(square string) table.Request {
		return table.Request{Seat: bot.seats[1].id, Line: must(bot.table.Sheet(bot.seats[1].id, bot.seats[1].plays)).Card.Name + " move " + square}
	}
}

// BenchmarkFog has a player walk three squares, among 2,000 segments and 30 figures. The move is stored, and drawn for five screens.
// The baseline is the same with the fog off.
func BenchmarkFog(b *testing.B) {
	for _, system := range games.All {
		for _, fog := range []string{"on", "off"} {
			b.Run(system.Name()+"/"+fog, func(b *testing.B) {
				bot, moveTo := explorers(b, system, crowdedDungeon)
				must(bot.table.Play(b.Context(), table.Request{Seat: table.GM, Line: "fog " + fog}))
				feeds := bot.feeds()
				play := func(r table.Request) {
					must(bot.table.Play(b.Context(), r))
					for _, feed := range feeds {
						must(feed.Next())
					}
				}
				move := moveTo("18,14")
				play(table.Request{Seat: table.GM, Line: "say ready"})
				repeat(b, func() { play(move) }, func() { play(table.Request{Seat: table.GM, Line: "undo"}) })
			})
		}
	}
}

// BenchmarkFirstView cuts what a phone asks for first: one tile of the whole map, and six that fill its screen.
// The baseline is the GM's tiles, which have no fog to black out.
func BenchmarkFirstView(b *testing.B) {
	bot, _ := explorers(b, games.All[0], ordinaryDungeon)
	scene := bot.table.View(table.GM).Scene.ID
	tiles := []picture.Tile{{Span: 64}}
	for i := range 6 {
		tiles = append(tiles, picture.Tile{Span: 8, X: 1 + i%2, Y: i / 2})
	}
	for name, seat := range map[string]string{"player": bot.seats[1].id, "baseline": table.GM} {
		b.Run(name, func(b *testing.B) {
			size := 0
			for b.Loop() {
				for _, tile := range tiles {
					size += len(must(bot.table.Tile(b.Context(), seat, scene, tile, false)))
				}
			}
			b.ReportMetric(float64(size/b.N)/1024, "kB")
		})
	}
}
