package table

import (
	"cmp"
	"context"
	"hash/crc32"
	"maps"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/stage"
)

// Scenes is the rule that refusals about scenes name.
const Scenes = "Scenes"

const maxScenes = 1000

// A plan works out a line that has been read without a mistake.
type plan func(*update) error

// A sceneLine is one about scenes as a whole. Its reader returns nil for a line that is not its own.
type sceneLine struct {
	usage string
	read  func(t *Table, l *line.Line, here *scene) plan
}

var sceneLines = []sceneLine{
	{"new scene NAME", (*Table).readNewScene},
	{"rename scene NAME", (*Table).readRenameScene},
	{"NAME|party go to SCENE", (*Table).readGoTo},
}

// planScenes works out one of those, or returns nil for any other line.
func (t *Table) planScenes(r Request, here *scene, dice *commandDice) (*update, error) {
	for _, verb := range sceneLines {
		l, err := line.Parse(r.Line)
		if err != nil {
			return nil, err
		}
		if !knowsAll(r.Seat) || !l.Mentions("scene") && !l.Mentions("go to") {
			break
		}
		do := verb.read(t, l, here)
		if do == nil {
			continue
		}
		u := t.begin(r, Action, dice)
		if err := l.Done(verb.usage); err != nil {
			return u, err
		}
		return u, do(u)
	}
	return nil, nil //nolint:nilnil // it is some other line
}

func sceneName(s *scene) string { return s.Name }

// visible lists the scenes that a seat can look at.
func (t *Table) visible(seat string) []*scene {
	if knowsAll(seat) {
		return t.inOrder()
	}
	return names.Of(t.scenesOf(t.seat(seat), t.now()), func(id game.SceneID) *scene { return t.scenes[id] })
}

// destination returns the scene that a line is for, with any `in "SCENE"` blanked out so that columns stay put.
func (t *Table) destination(r Request) (Request, *scene, error) {
	here := t.sceneOf(r.Seat)
	if word, _ := firstWord(r.Line); word != "in" || t.startsName(r.Seat, here, word) {
		return r, here, nil
	}
	l, err := line.Parse(r.Line)
	if err != nil {
		return r, here, err
	}
	l.Need("in")
	there := line.Pick(l, "scene", t.visible(r.Seat), sceneName)
	if l.Ended() {
		l.Fail("expected a line")
		return r, here, l.Done(`in "SCENE" LINE`)
	}
	skipped := l.Column() - 1
	r.Line = strings.Repeat(" ", skipped) + string([]rune(r.Line)[skipped:])
	r.Scene = nil
	r.Turn = nil
	return r, there, nil
}

// look reads a scene's name, and turns the sender's screen to it. That is no action, so undo leaves it alone.
func (t *Table) look(ctx context.Context, r Request, l *line.Line) (Entry, error) {
	s := line.Pick(l, "scene", t.visible(r.Seat), sceneName)
	if err := l.Done("scene NAME"); err != nil {
		return Entry{}, err
	}
	return Entry{Lines: []game.Line{{Text: "Looking at " + s.Name + ".", Tone: game.Plain}}}, t.lookAt(ctx, r.Seat, s.id)
}

func (t *Table) lookAt(ctx context.Context, id string, at game.SceneID) error {
	seat := t.seat(id)
	seat.Looking = at
	return t.put(ctx, seat)
}

func (t *Table) readNewScene(l *line.Line, here *scene) plan {
	if !l.Take("new scene") {
		return nil
	}
	name := l.Text("the scene's name")
	return func(u *update) error {
		if len(t.scenes) >= maxScenes {
			return game.Refuse(Scenes, "a campaign has at most %d scenes; use one of them again", maxScenes)
		}
		if err := stage.CheckName(name, names.Of(t.inOrder(), sceneName)); err != nil {
			return err
		}
		shared := slices.DeleteFunc(slices.Collect(maps.Values(here.state)), func(e game.Event) bool { return !t.system.Shares(e.Name) })
		g, err := t.system.Open(t.packs, shared)
		if err != nil {
			return err
		}
		id := t.freeSceneID(name)
		g.SetBase(game.ID(id) * game.MostInScene)
		_, err = u.save(id, g, nil)
		u.set(eventFor(id, titlePart, title{name, u.entry.Seq}))
		u.tell(audienceOf(), game.Line{Text: "There is a new scene, " + name + ".", Tone: game.Ruling})
		u.follow = &id
		return err
	}
}

// freeSceneID goes by the name, since players are sent it and a count would tell them how many scenes are prepared.
func (t *Table) freeSceneID(name string) game.SceneID {
	const most = 1 << 24
	id := game.SceneID(crc32.ChecksumIEEE([]byte(name)) % most)
	for t.scenes[id] != nil {
		id++
	}
	return id
}

func (t *Table) readRenameScene(l *line.Line, here *scene) plan {
	if !l.Take("rename scene") {
		return nil
	}
	name := l.Text("the scene's name")
	return func(u *update) error {
		others := slices.DeleteFunc(t.inOrder(), func(s *scene) bool { return s == here })
		u.set(eventFor(here.id, titlePart, title{name, here.Since}))
		u.tell(t.witnesses(here.id, t.now()), game.Line{Text: "This scene is now called " + name + ".", Tone: game.Ruling})
		return stage.CheckName(name, names.Of(others, sceneName))
	}
}

func (t *Table) readGoTo(l *line.Line, here *scene) plan {
	var known []character // those at hand come first, so that they win over namesakes elsewhere
	for _, member := range here.cast {
		if !member.Hidden {
			known = append(known, character{member, here})
		}
	}
	known = append(known, t.friends()...)
	i := l.Match(append(names.Of(known, func(c character) string { return c.Name }), "party"))
	if i < 0 || !l.Take("go to") {
		return nil
	}
	to := line.Pick(l, "scene", t.inOrder(), sceneName)
	return func(u *update) error {
		if i < len(known) {
			return u.move(known[i:i+1], to)
		}
		u.follow = &to.id
		return u.move(slices.DeleteFunc(t.friends(), func(c character) bool { return !t.isOfParty(c.Member) }), to)
	}
}

// move takes characters from wherever they are to a scene.
func (u *update) move(who []character, to *scene) error {
	t := u.t
	var from []*scene
	leaving := map[*scene][]game.ID{}
	for _, c := range who {
		if c.in == to {
			continue
		}
		if leaving[c.in] == nil {
			from = append(from, c.in)
		}
		leaving[c.in] = append(leaving[c.in], c.ID)
	}
	if len(from) == 0 {
		return game.Refuse(Scenes, "nobody would move, since they are in %s already; name another scene", to.Name)
	}
	after := whereabouts{t.party, map[game.ID]game.SceneID{}}
	for _, s := range from {
		err := u.apply(s, t.witnesses(s.id, t.now()), func(g game.Game, cmd game.Command) (err error) {
			leaving[s], err = g.Depart(cmd, leaving[s])
			return err
		})
		if err != nil {
			return err
		}
		for _, id := range leaving[s] {
			after.moved[memberWith(s.cast, id).Key] = to.id
		}
	}
	staying := cmp.Or(u.games[t.party], t.scenes[t.party].game).Cast()
	if !slices.ContainsFunc(staying, t.isOfParty) && slices.ContainsFunc(who, func(c character) bool { return t.isOfParty(c.Member) }) {
		after.party = to.id
	}
	err := u.apply(to, t.witnesses(to.id, after), func(g game.Game, cmd game.Command) error {
		for _, s := range from {
			if err := g.Arrive(cmd, u.games[s.id], leaving[s]); err != nil {
				return err
			}
		}
		return nil
	})
	if after.party != t.party {
		u.set(eventFor(firstScene, partyPart, after.party))
	}
	return err
}

// SceneGroup is the group of the options that make scenes and move between them.
const SceneGroup = "Scenes"

func (t *Table) sceneOptions(here *scene) []game.Option {
	options := []game.Option{
		game.Offer(SceneGroup, "New scene", "new scene", game.Text("Name")),
		game.Offer(SceneGroup, "Rename this scene", "rename scene", game.Text("Name")),
	}
	if len(t.scenes) == 1 {
		return options
	}
	who := game.Choose("Who", game.Choice{Label: "The party", Words: "party"}).Before("go to")
	for _, c := range t.friends() {
		who.Choices = append(who.Choices, game.Choice{Label: c.Name, Words: line.Quote(c.Name), Hint: "in " + c.in.Name})
	}
	for _, member := range here.cast {
		if member.Foe && !member.Hidden {
			who.Choices = append(who.Choices, game.Choice{Label: member.Name, Words: line.Quote(member.Name), Rare: true})
		}
	}
	to := slices.DeleteFunc(t.inOrder(), func(s *scene) bool { return s == here })
	if here.id != t.party {
		to = slices.Insert(to, 0, here)
	} else {
		to = append(to, here)
	}
	return append(options, game.Offer(SceneGroup, "Go to a scene", "", who, game.Choose("To", game.Names(names.Of(to, sceneName)...)...)))
}
