format: 1
system: cypher

# The rules list no artifacts, so these are Referee's own, and so are their genres. The real world has none.
items:
  - {name: Storm Rod, genres: &magic [Dungeon Fantasy, Swords & Sorcery, Epic Fantasy, Superheroes], price: exorbitant, text: A forked iron rod that hums before rain., artifact: {level: 5, depletion: 1 in d10, like: Energy Blast}}
  - {name: Pilgrim's Cup, genres: &fantasy [Dungeon Fantasy, Swords & Sorcery, Epic Fantasy], price: very expensive, text: Whatever is drunk from it tastes of home., artifact: {level: 4, depletion: 1 in d6, like: Might Restorer}}
  - {name: Moth-Wing Cloak, genres: *magic, price: exorbitant, text: It sheds grey dust when it opens., artifact: {level: 6, depletion: 1 in d20, like: Flight}}
  - {name: Whetstone of the Last Watch, genres: *fantasy, price: very expensive, text: It is never quite cold., artifact: {level: 3, depletion: 1 in d10, like: Weapon Augmentation}}
  - name: Truthful Candle
    genres: *fantasy
    price: very expensive
    reminder: For a minute, its flame turns green whenever someone in immediate range tells a lie.
    artifact: {level: 3, depletion: 1-2 in d6}
  - {name: Hardlight Bracer, genres: [Space Opera, Superheroes], price: very expensive, text: A wristband that unfolds a pane of light., artifact: {level: 4, depletion: 1 in d20, like: Virtual Shield}}
  - {name: Surgeon Mites, genres: &future [Hard Science Fiction, Space Opera, Postapocalypse, Superheroes], price: exorbitant, text: A jar of machines that swarm into a wound., artifact: {level: 6, depletion: 1-2 in d6, like: Instant Healing}}
  - {name: Pocket Valet, genres: *future, price: very expensive, text: It folds out of a case the size of a hand., artifact: {level: 2, depletion: 1 in d20, like: Instant Servant}}
  - name: Echo Recorder
    genres: [Space Opera, Superheroes]
    price: very expensive
    reminder: It plays back the last loud sound that was made in the room, however long ago.
    artifact: {level: 4, depletion: 1 in d10}
  - {name: Black-Site Goggles, genres: [Real World Action, Hard Science Fiction, Postapocalypse, Superheroes], price: very expensive, text: The serial number has been burnt off., artifact: {level: 4, depletion: 1 in d20, like: Darksight}}
  - {name: Scrap Coilgun, genres: [Postapocalypse], price: exorbitant, text: Wound by hand from the wire of a dead substation., artifact: {level: 5, depletion: 1-2 in d10, like: Energy Blast}}
  - name: Key to Room Nine
    genres: *magic
    price: exorbitant
    reminder: Turned in any lock, it opens that door on the same small, empty room. The way stays open until the door is shut.
    artifact: {level: 7, depletion: 1 in d100}
