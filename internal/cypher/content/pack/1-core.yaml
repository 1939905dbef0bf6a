format: 1
system: cypher

skills:
  - {name: Animal Care}
  - {name: Astronomy, slight: true}
  - {name: Athletics}
  - {name: Attacking, combat: true}
  - {name: Biology}
  - {name: Charm}
  - {name: Chemistry}
  - {name: Climbing}
  - {name: Computers}
  - {name: Crafting}
  - {name: Cybernetics}
  - {name: Deception}
  - {name: Defending, combat: true}
  - {name: Disarming Traps}
  - {name: Disguise}
  - {name: Driving}
  - {name: Engineering}
  - {name: Escaping}
  - {name: Farming, slight: true}
  - {name: Firefighting, slight: true}
  - {name: Forensics}
  - {name: Gathering Information}
  - {name: Geology, slight: true}
  - {name: Gunnery, combat: true}
  - {name: Gymnastics}
  - {name: Hacking}
  - {name: Healing}
  - {name: Heavy Equipment Operation, slight: true}
  - {name: History}
  - {name: Identifying}
  - {name: Initiative}
  - {name: Intimidation}
  - {name: Lockpicking}
  - {name: Magic Lore}
  - {name: Mathematics}
  - {name: Mechanics}
  - {name: Mining, slight: true}
  - {name: Navigation}
  - {name: Outdoor Survival}
  - {name: Perception}
  - {name: Performance}
  - {name: Persuasion}
  - {name: Philosophy, slight: true}
  - {name: Physics}
  - {name: Pickpocketing}
  - {name: Piloting}
  - {name: Piloting Spacecraft}
  - {name: Psychic Lore}
  - {name: Psychology}
  - {name: Publishing, slight: true}
  - {name: Recognizing Motive}
  - {name: Religious Lore}
  - {name: Riding}
  - {name: Scavenging}
  - {name: Scribing, slight: true}
  - {name: Skilled Trade, slight: true}
  - {name: Stealth}
  - {name: Systems Operation}
  - {name: Tracking}
  - {name: Woodcutting, slight: true}
  - {name: Zero-G Fluency}

genres:
  - name: Real World
    text: Ordinary people, with a profession.
    ordinary: true
    without: [Cybernetics, Disarming Traps, Piloting Spacecraft, Psychic Lore, Scribing, Woodcutting, Zero-G Fluency]
    treatment: &realistic [10 minutes, an hour, a week]
  - name: Dungeon Fantasy
    text: Monsters, magic and treasure.
    skills: &fantasy [
      Animal Care, Athletics, Attacking, Charm, Climbing, Crafting, Deception, Defending, Disarming Traps, Disguise, Escaping,
      Farming, Gathering Information, Gymnastics, Healing, History, Initiative, Intimidation, Lockpicking, Magic Lore, Mining,
      Navigation, Outdoor Survival, Perception, Performance, Persuasion, Pickpocketing, Psychic Lore, Recognizing Motive,
      Religious Lore, Riding, Scribing, Stealth, Tracking, Woodcutting]
    treatment: &standard [a minute, 10 minutes, an hour]
  - {name: Swords & Sorcery, aliases: [swords and sorcery], text: Steel against dark magic., skills: *fantasy, treatment: *standard}
  - {name: Epic Fantasy, text: Long roads and high stakes., skills: *fantasy, treatment: *realistic}
  - name: Hard Science Fiction
    text: Space as physics allows it.
    without: &future [Animal Care, Disarming Traps, Farming, Firefighting, Mechanics, Scribing, Skilled Trade, Woodcutting]
    treatment: *realistic
  - {name: Space Opera, text: Blasters and starships., without: *future, treatment: &heroic [action, a minute, 10 minutes]}
  - name: Postapocalypse
    text: Life after the end.
    without: [
      Cybernetics, Disarming Traps, Farming, Gunnery, Piloting Spacecraft, Psychic Lore, Scribing, Skilled Trade,
      Systems Operation, Woodcutting, Zero-G Fluency]
    treatment: *realistic
  - name: Superheroes
    text: Costumes and powers.
    superheroes: true
    without: [Cybernetics, Disarming Traps, Piloting Spacecraft, Scribing, Woodcutting, Zero-G Fluency]
    treatment: *heroic

# These are on every player character, and count whenever their facts hold.
situations:
  - {name: light weapon, effects: {target: ease, add: 1, when: light weapon}}

conditions:
  - {name: Dazed, text: All tasks are hindered., effects: {target: ease, add: -1}}
  - {name: Hurried, until: after next turn, text: Moved a short way and acted too., effects: {target: ease, add: -1, group: haste}}
  - {name: Winded, until: after next turn, text: Ran a long way., effects: {target: ease, add: -2, group: haste}}
  - {name: Helped, until: roll, text: An asset on the next roll that is no defense., effects: {target: assets, add: 1, unless: defense}}
  - {name: Defended, until: next turn, text: An asset on defense., effects: {target: assets, add: 1, when: defense}}
  - {name: Distracted, until: next turn, text: Its attacks are hindered., effects: {target: ease, add: -1, when: attack}}
  - {name: Guarding, until: fight, text: Defense is eased until the next action., effects: {target: ease, add: 1, when: defense}}
  - {name: Took an Attack, until: next turn, text: Cannot take another for someone else yet.}
