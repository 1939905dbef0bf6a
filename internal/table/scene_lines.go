package table

import (
	"context"
	"hash/crc32"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/line"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/engine/state"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/notes"
	"github.com/referee-rpg/referee/internal/table/audience"
	"github.com/referee-rpg/referee/internal/table/history"
	"github.com/referee-rpg/referee/internal/view"
)

// Scenes is the rule named in refusals about scenes.
const Scenes = "Scenes"

const maxScenes = 1000

var (
	scenesTab = verb.Tab{ID: "scenes", Label: "Scenes"}

	sceneNameField = verb.Text("name", "Name", func(c *call, name string) { c.name = name })
	sceneField     = verb.Pick("scene", "To", setScene, (*call).scenesInSight, nameScene)
	moverField     = verb.Pick("who", "Who", func(c *call, who character) { c.who = who }, (*call).movers, func(_ *call, who character) string { return who.Name })

	lookCommand     = command{ID: "scene", Fields: fields{sceneField.Shown("NAME")}, Do: atOnce((*call).look)}
	newSceneCommand = command{
		ID: "new scene", Label: "New scene", Tab: scenesTab,
		Fields: fields{sceneNameField},
		Ready:  (*call).onlyGM,
		Do:     planned((*call).newScene),
	}
	renameSceneCommand = command{
		ID: "rename scene", Label: "Rename this scene", Tab: scenesTab,
		Fields: fields{sceneNameField},
		Ready:  (*call).onlyGM,
		Do:     planned((*call).renameScene),
	}
	goToCommand      = command{ID: "go to", Named: true, Fields: fields{sceneField}, Ready: (*call).onlyGM, Do: planned((*call).goTo)}
	partyGoToCommand = command{ID: party + " " + goToCommand.ID, Fields: fields{sceneField}, Ready: (*call).onlyGM, Do: planned((*call).partyGoTo)}
	// travelButton writes either of those lines.
	travelButton = command{
		ID: "travel", Label: "Go to a scene", Tab: scenesTab, When: func(c *call) bool { return len(c.scenes) > 1 },
		Fields: fields{
			moverField.Among((*call).moversOffered).Describe((*call).describeMover),
			verb.Word[call](goToCommand.ID),
			sceneField.Among((*call).destinations),
		},
	}
)

const party = "party"

func (c *call) scenesInSight() []*liveScene { return c.visible(c.Seat) }

func setScene(c *call, s *liveScene)         { c.scene = s }
func nameScene(_ *call, s *liveScene) string { return s.Name }

func sceneName(s *liveScene) string { return s.Name }

// visible lists the scenes that a seat can look at.
func (t *Table) visible(seat string) []*liveScene {
	if audience.KnowsAll(seat) {
		return t.inOrder()
	}
	return names.Of(t.scenesOf(t.seat(seat), t.now()), func(id game.SceneID) *liveScene { return t.scenes[id] })
}

// destination returns the scene that a line is for, with any `in "SCENE"` blanked out so that columns stay put.
func (t *Table) destination(r Request) (Request, *liveScene, error) {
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

// look turns the sender's screen to a scene. That is no action, so undo leaves it alone.
func (c *call) look(ctx context.Context) (history.Entry, error) {
	return history.Entry{Lines: []game.Line{{Text: "Looking at " + c.scene.Name + ".", Tone: game.Plain}}}, c.lookAt(ctx, c.Seat, c.scene.id)
}

func (t *Table) lookAt(ctx context.Context, id string, at game.SceneID) error {
	seat := t.seat(id)
	seat.Looking = at
	return t.put(ctx, seat)
}

// freeSceneID derives an ID from the scene's name. Players are sent the ID, and a count would tell them how many scenes are prepared.
func (t *Table) freeSceneID(name string) game.SceneID {
	const most = 1 << 24
	id := game.SceneID(crc32.ChecksumIEEE([]byte(name)) % most)
	for t.scenes[id] != nil {
		id++
	}
	return id
}

// relinkScenes makes the links in notes follow each scene that the update renames.
func (u *update) relinkScenes() {
	var renamings []notes.Renaming
	for _, e := range u.entry.Events {
		s := u.t.scenes[e.Scene]
		if e.Part != titlePart || s == nil || u.games[e.Scene] == nil { // a scene that comes or goes is not renamed
			continue
		}
		if name := valueIn(state.State{titlePart: e}, titlePart, firstTitle).Name; name != s.Name {
			renamings = append(renamings, notes.Renaming{From: s.Name, To: notes.Page{Kind: notes.Note, Title: name}})
		}
	}
	u.extras.Pages = u.t.relinked(renamings...)
}

func (c *call) renameScene(u *update) error {
	renamed := c.here.title
	renamed.Name = c.name
	u.set(eventFor(c.here.id, titlePart, renamed))
	u.relinkScenes()
	u.tell(c.witnesses(c.here.id, c.now()), game.Line{Text: "This scene is now called " + c.name + ".", Tone: game.Ruling})
	return game.CheckName(c.name, names.Of(c.otherScenes(), sceneName))
}

// movers lists those at hand first, so that they win over namesakes elsewhere.
func (c *call) movers() []character {
	friends := c.friends()
	movers := make([]character, 0, len(c.here.cast)+len(friends))
	for _, member := range c.here.cast {
		if !member.Hidden {
			movers = append(movers, character{member, c.here})
		}
	}
	return append(movers, friends...)
}

// readMover reports whether a line of the GM's starts with someone who can go to another scene.
func (c *call) readMover(l *line.Line) bool {
	if !audience.KnowsAll(c.Seat) {
		return false
	}
	movers := c.movers()
	i := l.Match(names.Of(movers, func(who character) string { return who.Name }))
	if i >= 0 {
		c.who = movers[i]
	}
	return i >= 0
}

func (c *call) moversOffered() []character {
	foes := slices.DeleteFunc(c.movers(), func(who character) bool { return !who.Foe })
	return slices.Concat([]character{{Member: game.Member{Name: party}}}, c.friends(), foes)
}

func (c *call) describeMover(choice *view.Choice) {
	switch {
	case c.who.in == nil:
		choice.Label = "The party"
		choice.Words = party
	case c.who.Foe:
		choice.Rare = true
	default:
		choice.Hint = "in " + c.who.in.Name
	}
}

// destinations puts the GM's own scene first, unless the party is there already.
func (c *call) destinations() []*liveScene {
	others := slices.DeleteFunc(c.otherScenes(), func(s *liveScene) bool { return s.Away })
	if c.here.id == c.party {
		return append(others, c.here)
	}
	return slices.Insert(others, 0, c.here)
}

func (c *call) goTo(u *update) error { return u.move([]character{c.who}, c.scene) }

func (c *call) partyGoTo(u *update) error {
	u.follow = &c.scene.id
	return u.move(slices.DeleteFunc(c.friends(), func(who character) bool { return !c.isOfParty(who.Member) }), c.scene)
}

// move takes characters from wherever they are to a scene.
func (u *update) move(who []character, to *liveScene) error {
	t := u.t
	var from []*liveScene
	leaving := map[*liveScene][]game.ID{}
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
	after := locations{t.party, map[game.ID]game.SceneID{}}
	for _, c := range who {
		after.moved[c.Key] = to.id
	}
	stays := func(m game.Member) bool {
		return t.isOfParty(m) && !slices.ContainsFunc(who, func(c character) bool { return c.Key == m.Key })
	}
	if !slices.ContainsFunc(t.scenes[t.party].cast, stays) && slices.ContainsFunc(who, func(c character) bool { return t.isOfParty(c.Member) }) {
		after.party = to.id
	}
	u.tellOfTravel(who, to, after)
	for _, s := range from { // those who go are told only of arriving
		err := u.apply(s, t.witnesses(s.id, after), func(g contract.Game, cmd contract.Command) (err error) {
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
	err := u.apply(to, t.witnesses(to.id, after), func(g contract.Game, cmd contract.Command) error {
		for _, s := range from {
			if err := g.Arrive(cmd, u.games[s.id], leaving[s]); err != nil {
				return err
			}
		}
		return nil
	})
	u.setAway(to, false)
	if after.party != t.party {
		u.set(eventFor(game.FirstScene, partyPart, after.party))
	}
	return err
}

// tellOfTravel says where some of the party are going. It tells only whoever will be there, since a scene's name can be a secret.
func (u *update) tellOfTravel(who []character, to *liveScene, after locations) {
	going := slices.DeleteFunc(slices.Clone(who), func(c character) bool { return c.in == to || !u.t.isOfParty(c.Member) })
	if len(going) == 0 {
		return
	}
	goes := " go to "
	if len(going) == 1 {
		goes = " goes to "
	}
	text := names.And(names.Of(going, func(c character) string { return c.Name })) + goes + to.Name + "."
	u.tell(u.t.witnesses(to.id, after), game.Line{Text: text, Tone: game.Ruling})
}
