format: 1
system: cypher

cyphers:
  - name: Comprehension
    d100: {low: [1, 2]}
    reminder: You learn one language for good.
    use: action
  - name: Contingent Activator
    d100: {low: [3, 5]}
    reminder: You attach this to a manifest cypher and name a condition. That cypher goes off when the condition is met.
    use: action
  - name: Darksight
    d100: {low: [6, 8]}
    reminder: Until your next ten-hour recovery, you see in darkness as if in dim light within immediate range, and as if in very dim light within short range. You can instead give this to six creatures until your next recovery of an hour or more.
    use: action
    grants: {until: ten hours}
  - name: Depth Scanner
    d100: {low: [9, 10]}
    reminder: Until your next recovery of ten minutes or more, you see through 2 feet of matter of up to level 6.
    use: action
    grants: {until: ten minutes}
  - name: Device Controller
    d100: {low: [11, 12]}
    reminder: Until your next recovery of an hour or more, you can work one device from as far as long range.
    use: action
    grants: {until: hour}
  - name: Disguise Module
    d100: {low: [13, 15]}
    text: Your disguise tasks are eased by two steps until your next recovery of an hour or more.
    use: action
    grants: {until: hour, effects: {target: ease, add: 2, skills: Disguise}}
  - name: Eagleseye
    d100: {low: [16, 17]}
    reminder: You see ten times as far until your next recovery of an hour or more.
    use: action
    grants: {until: hour}
  - name: Endure Climate
    d100: {low: [18, 19]}
    reminder: The heat or cold of the climate does not harm you for a day.
    use: action
    grants: {until: ten hours}
  - name: Energy Resistance
    text: Choose one kind of energy. Until your next recovery of an hour or more, bring it to a wound from that energy, even after the roll. The wound is one step less severe.
    d100: {low: [20, 23]}
    use: action
    grants: {until: hour, brought: {effects: {target: wound steps, add: 1}}}
    late: true
    against: [heat, cold, electricity, sound]
  - name: Enhanced Climbing
    d100: {low: [24, 28]}
    reminder: You can walk on walls until your next recovery of an hour or more.
    use: action
    grants: {until: hour}
  - name: Enhanced Jumping
    d100: {low: [29, 33]}
    text: Until your next recovery of an hour or more, bring it to an athletics task to jump, for two assets.
    reminder: You need no roll to jump 10 feet up or 20 feet across, or twice that with a run.
    use: action
    grants: {until: hour, brought: {effects: {target: assets, add: 2, skills: Athletics}}}
  - name: Enhanced Reflexes
    d100: {low: [34, 36]}
    text: Until your next recovery of an hour or more, bring it to a noncombat Speed task of dexterity, for an asset.
    use: action
    grants: {until: hour, brought: {effects: {target: assets, add: 1, when: [speed, noncombat]}}}
  - name: Enhanced Strength
    d100: {low: [37, 40]}
    text: Until your next recovery of an hour or more, bring it to a noncombat Might task of strength, for an asset.
    use: action
    grants: {until: hour, brought: {effects: {target: assets, add: 1, when: [might, noncombat]}}}
  - name: Enhanced Swimming
    d100: {low: [41, 44]}
    text: Until your next recovery of an hour or more, bring it to any athletics task of swimming, which is eased by two steps. Water does not hinder your attacks in that time.
    use: action
    grants: {until: hour, brought: {effects: {target: ease, add: 2, skills: Athletics}}}
    ignores: [Deep Water, Underwater]
  - name: Fear
    d100: {low: [45, 47]}
    text: You make an Intellect attack on a creature in short range. If you hit, it makes no attack until your next recovery of ten minutes or more. Choose Trapped if it cannot get away, and it is hindered for that time instead.
    reminder: It flees if it can.
    use: action
    attack: {stat: intellect, range: short}
    on_hit: {until: ten minutes, effects: {target: pacified, add: 1}}
    options: [{name: Trapped, on_hit: {until: ten minutes, effects: {target: ease, add: -1}}}]
  - name: Friction Reducer
    text: You make an immediate area slick until your next recovery of an hour or more. Noncombat Speed tasks there are hindered by three steps.
    d100: {low: [48, 50]}
    use: action
    grants: {until: hour}
    zone: {range: short, radius: 2, foes: {effects: {target: ease, add: -3, when: [noncombat, speed]}}, allies: {effects: {target: ease, add: -3, when: [noncombat, speed]}}}
  - name: Image Projector
    d100: {low: [51, 52]}
    reminder: You project an illusion, set beforehand, until your next recovery of an hour or more.
    use: action
    grants: {until: hour}
    suppose: decoys
    wastes: 2
  - name: Information Scanner
    d100: {low: [53, 54]}
    reminder: Until your next recovery of an hour or more, you can make six scans. Each tells you the level of something in short range, and some facts about it.
    use: action
    grants: {until: hour}
  - name: Insanity Suppressor
    d100: {low: [55, 56]}
    reminder: You ignore a mental impairment until your next ten-hour recovery.
    use: action
    grants: {until: ten hours}
  - name: Instant Outfit
    d100: {low: [57, 58]}
    text: Your new clothes give you an asset on charm, deception, intimidation and persuasion until your next ten-hour recovery. Bring it to any other interaction, for the same.
    use: action
    grants:
      until: ten hours
      effects: {target: assets, add: 1, skills: [Charm, Deception, Intimidation, Persuasion], group: outfit}
      brought: {effects: {target: assets, add: 1, when: noncombat, group: outfit}}
  - name: Instant Servant
    d100: {low: [59, 60]}
    text: A level 1 automaton serves you until your next recovery of an hour or more.
    use: action
    summons: {level: 1, until: hour, tags: machine}
  - name: Knowledge Augmentation
    d100: {low: [61, 64]}
    text: You have two assets on tasks in one field of knowledge until your next recovery of an hour or more. For a field that is no skill, choose Other and bring it to the task.
    reminder: The GM picks the field at random.
    use: action
    grants: {until: hour, brought: {effects: {target: assets, add: 2, when: noncombat, group: knowledge}}}
    options:
      - {name: Astronomy, effects: {target: assets, add: 2, group: knowledge, skills: Astronomy}}
      - {name: Biology, effects: {target: assets, add: 2, group: knowledge, skills: Biology}}
      - {name: Chemistry, effects: {target: assets, add: 2, group: knowledge, skills: Chemistry}}
      - {name: Geology, effects: {target: assets, add: 2, group: knowledge, skills: Geology}}
      - {name: History, effects: {target: assets, add: 2, group: knowledge, skills: History}}
      - {name: Magic Lore, effects: {target: assets, add: 2, group: knowledge, skills: Magic Lore}}
      - {name: Mathematics, effects: {target: assets, add: 2, group: knowledge, skills: Mathematics}}
      - {name: Philosophy, effects: {target: assets, add: 2, group: knowledge, skills: Philosophy}}
      - {name: Physics, effects: {target: assets, add: 2, group: knowledge, skills: Physics}}
      - {name: Psychic Lore, effects: {target: assets, add: 2, group: knowledge, skills: Psychic Lore}}
      - {name: Psychology, effects: {target: assets, add: 2, group: knowledge, skills: Psychology}}
      - {name: Religious Lore, effects: {target: assets, add: 2, group: knowledge, skills: Religious Lore}}
      - {name: Other}
  - name: Obstacle Bomb
    d100: {low: [65, 67]}
    reminder: You turn a short area within long range into difficult terrain until your next recovery of an hour or more.
    use: action
    grants: {until: hour}
    suppose: [delay, closing foe]
    metres: 8
    wastes: 1
  - name: Range Extender
    d100: {low: [68, 69]}
    text: Your ranged weapon attacks reach one range band farther until your next recovery of an hour or more.
    reminder: That counts for only one weapon, of your choice.
    use: action
    grants: {until: hour, effects: {target: range, add: 1, when: [armed, ranged]}}
  - name: Remote Viewer
    d100: {low: [70, 72]}
    reminder: Until your next recovery of an hour or more, you can sense what goes on at one spot within very long range.
    use: action
    grants: {until: hour}
  - name: Retaliation
    d100: {low: [73, 75]}
    text: At once, do 2 damage to whoever has just attacked you.
    handler: retaliate
    amount: 2
  - name: Sound Dampener
    d100: {low: [76, 77]}
    text: You muffle the immediate area around you until your next recovery of an hour or more. You and your allies there have an asset on stealth. Give Muffled to an attack there that uses sound, which is hindered.
    use: action
    grants: {until: hour}
    zone: {around: true, radius: 2, allies: {effects: {target: assets, add: 1, skills: Stealth}}}
  - name: Speeding Bullet
    d100: {low: [78, 79]}
    text: Until your next recovery of an hour or more, you can move a short distance and still act, unhindered. A long run hinders you by only one step, and you can run a very long distance, which hinders you by two.
    use: action
    grants: {until: hour, effects: [{target: swiftness, add: 1}, {target: sprint, add: 1}]}
  - name: Sustenance
    d100: {low: [80, 81]}
    reminder: You need no food or water for a day.
    use: action
    grants: {until: ten hours}
  - name: Telepathy
    d100: {low: [82, 83]}
    reminder: Until your next recovery of ten minutes or more, you can talk mind to mind with any number of creatures in long range.
    use: action
    grants: {until: ten minutes}
  - name: Tracer
    d100: {low: [84, 86]}
    reminder: Until your next ten-hour recovery, you can track one target while it is within 100 miles.
    use: action
    grants: {until: ten hours}
  - name: Trick Embedder
    d100: {low: [87, 88]}
    reminder: You teach a beast two tricks.
    use: action
  - name: Virtual Shield
    text: You have a shield until your next recovery of an hour or more. A major wound destroys it sooner.
    d100: {low: [89, 92]}
    use: action
    grants: {until: hour, item: Shield}
  - name: Water Breathing
    d100: {low: [93, 95]}
    reminder: You breathe water until your next ten-hour recovery. You can instead give this to six creatures until your next recovery of an hour or more.
    use: action
    grants: {until: ten hours}
  - name: Weapon Augmentation
    d100: {low: [96, 98]}
    text: Choose one weapon. Until your next recovery of an hour or more, bring this to each attack with it, for 2 more damage.
    use: action
    grants: {until: hour, brought: {effects: {target: damage, add: 2, when: armed}}}
    late: true
  - name: Zone of Privacy
    d100: {low: [99, 100]}
    reminder: Until your next recovery of an hour or more, you shield an immediate area. A successful Intellect defense roll defeats an attempt to sense it from afar.
    use: action
    grants: {until: hour}
  - name: Adhesion Bomb
    d100: {medium: [1, 3]}
    text: You make a Speed attack on each creature in an immediate area within short range. Those that you hit cannot move until your next recovery of ten minutes or more.
    use: action
    attack: {stat: speed, range: short, area: true, radius: 2}
    on_hit: {until: ten minutes, effects: {target: rooted, add: 1}}
  - name: Decay Metal
    d100: {medium: [4, 6]}
    reminder: You reduce a 3-foot patch of metal of up to level 6 to level 0. For metal of a higher level, you must succeed at an Intellect attack.
    use: action
  - name: Disease Immunity
    d100: {medium: [7, 8]}
    text: Until your next recovery of an hour or more, bring it to a Might defense against a disease of level 7 or higher, for two assets.
    reminder: You are cured of any disease of up to level 6, and immune to those for that time.
    use: action
    grants: {until: hour, brought: {effects: {target: assets, add: 2, when: [might, defense], unless: block}}}
    against: disease
  - name: Energy Blast
    d100: {medium: [9, 12]}
    text: You make an Intellect attack within very long range, on one target for 8 damage or on two for 5 damage each.
    use: action
    targets: 2
    attack: {stat: intellect, range: very long, damage: 5}
    grants: {until: roll, effects: [{target: damage, add: 0, when: power}, {target: damage, add: 3, when: power, unless: area}]}
  - name: Extra Cyphers
    d100: {medium: [13, 15]}
    text: Your cypher limit is two higher until your next recovery of an hour or more.
    use: action
    grants: {until: hour, effects: {target: cypher limit, add: 2}}
  - name: Flash Bomb
    d100: {medium: [16, 17]}
    text: You make a Speed attack on each creature in an immediate area within short range. Those that you hit are blind until your next recovery of ten minutes or more, which hinders their attacks by four steps and their defense by two.
    use: action
    attack: {stat: speed, range: short, area: true, radius: 2}
    on_hit: {until: ten minutes, effects: [{target: ease, add: -4, when: attack}, {target: ease, add: -2, when: defense}]}
  - name: Flight
    d100: {medium: [18, 20]}
    reminder: You can fly as fast as you move on the ground until your next recovery of an hour or more.
    use: action
    grants: {until: hour}
    suppose: aloft
  - name: Frost Wall
    text: You raise a 30-foot wall of frost until your next recovery of ten minutes or more. Whatever crosses it takes 3 damage.
    d100: {medium: [21, 22]}
    use: action
    grants: {until: ten minutes}
    zone: {range: short, length: 10, crossing: 3}
  - name: Future Potential
    d100: {medium: [23, 24]}
    reminder: Until your next recovery of an hour or more, you have one ability from your focus, of up to one tier above your own.
    use: action
    grants: {until: hour}
    suppose: borrow
  - name: Giant Size
    d100: {medium: [25, 26]}
    text: You grow until your next recovery of ten minutes or more. Your Might Pool is 4 larger, you gain 2 Might Edge, and your Speed defense is hindered by one step. When it ends, you take 4 Might damage.
    use: action
    grants:
      until: ten minutes
      effects: [{target: might, add: 4}, {target: might edge, add: 2}, {target: ease, add: -1, when: [speed, defense]}]
      after: {damage: {might: 4}}
  - name: Inferno Wall
    text: You raise a 30-foot wall of fire until your next recovery of ten minutes or more. Whatever crosses it takes 3 damage.
    d100: {medium: [27, 28]}
    use: action
    grants: {until: ten minutes}
    zone: {range: short, length: 10, crossing: 3}
  - name: Instant Building
    d100: {medium: [29, 30]}
    reminder: You create a permanent room, 10 by 10 by 20 feet.
    use: action
  - name: Instant Healing
    d100: {medium: [31, 33]}
    text: You clear one moderate or major wound, and all your minor ones.
    use: action
    heals: {clears: {moderate: 1, major: 1}, besides: {minor: 100}}
  - name: Intellect Booster
    d100: {medium: [34, 36]}
    text: You gain 1 Intellect Edge until your next recovery of an hour or more.
    use: action
    grants: {until: hour, effects: {target: intellect edge, add: 1}}
  - name: Intellect Restorer
    d100: {medium: [37, 40]}
    text: You regain 6 Intellect.
    use: action
    heals: {points: 6, pool: intellect}
  - name: Intense Perception
    text: Until your next recovery of an hour or more, cover and an unseen target do not hinder your attacks, and an attacker gains nothing from high ground or from being invisible or unlocated.
    d100: {medium: [41, 43]}
    reminder: Camouflage hides nothing from you either.
    use: action
    grants: {until: hour}
    ignores: [Cover, Unseen Target, Invisible, Unlocated, High Ground]
    suppose: foe in cover
  - name: Lightning Wall
    text: You raise a 30-foot wall of lightning until your next recovery of ten minutes or more. Whatever crosses it takes 3 damage.
    d100: {medium: [44, 46]}
    use: action
    grants: {until: ten minutes}
    zone: {range: short, length: 10, crossing: 3}
  - name: Memory Wipe
    d100: {medium: [47, 49]}
    text: You make an Intellect attack on a creature in long range. If you hit, it loses its next turn.
    reminder: A hit also makes it forget the last hour.
    use: action
    attack: {stat: intellect, range: long}
    on_hit: {until: next turn, effects: {target: stunned, add: 1}}
  - name: Mental Vigilance
    d100: {medium: [50, 51]}
    text: Until your next recovery of an hour or more, you have two assets on Intellect defense, and a wound that gets past it is one step less severe. Bring it to any other mental wound, for the same.
    use: action
    against: mental
    grants:
      until: hour
      effects: [{target: assets, add: 2, when: [intellect, defense]}, {target: wound steps, add: 1, when: [intellect, defense]}]
      brought: {effects: {target: wound steps, add: 1, unless: [might, speed, intellect]}}
  - name: Might Booster
    d100: {medium: [52, 54]}
    text: You gain 1 Might Edge until your next recovery of an hour or more.
    use: action
    grants: {until: hour, effects: {target: might edge, add: 1}}
  - name: Might Restorer
    d100: {medium: [55, 58]}
    text: You regain 6 Might.
    use: action
    heals: {points: 6, pool: might}
  - name: Motion Sensor
    d100: {medium: [59, 60]}
    reminder: Until your next recovery of an hour or more, you sense any movement in short range, and large movements in long range.
    use: action
    grants: {until: hour}
  - name: Object Duplicator
    d100: {medium: [61, 62]}
    reminder: You copy an item of up to level 6 that can be held in one hand. The copy lasts until your next recovery of an hour or more.
    use: action
    grants: {until: hour}
  - name: Paralyzer
    d100: {medium: [63, 64]}
    text: You make an Intellect attack on a creature in short range. If you hit, it cannot act or move until your next recovery of ten minutes or more. The attack is hindered by two steps against level 7 or higher.
    use: action
    attack: {stat: intellect, range: short}
    on_hit: {until: ten minutes, effects: {target: stunned, add: 1}}
    grants: {until: roll, effects: [{target: ease, add: 0, when: power}, {target: ease, add: -2, when: [power, mighty foe]}]}
  - name: Penultimate Key
    d100: {medium: [65, 66]}
    text: Your lockpicking rolls count as at least 18 until your next recovery of an hour or more. Effort does not raise that number.
    reminder: It works only on locks that take a key.
    use: action
    grants: {until: hour, effects: {target: fixed floor, at_least: 18, skills: Lockpicking}}
  - name: Poison Immunity
    d100: {medium: [67, 69]}
    text: Until your next recovery of an hour or more, bring it to a Might defense against a poison of level 6 or higher. You have two assets on it, and its limit on assets rises to three.
    reminder: You are immune to any poison of up to level 5.
    use: action
    grants:
      until: hour
      brought: {effects: [{target: assets, add: 2, when: [might, defense], unless: block}, {target: asset limit, at_least: 3, when: [might, defense], unless: block}]}
    against: poison
  - name: Reality Spike
    d100: {medium: [70, 71]}
    reminder: You fix the spike in place, even in midair. Dislodging it is a Might task of difficulty 6.
    use: action
  - name: Remote Mapper
    d100: {medium: [72, 73]}
    reminder: You get a map of what lies along a path 3,000 feet long.
    use: action
  - name: Repair
    d100: {medium: [74, 75]}
    reminder: You mend an object of up to level 6. One of a higher level regains 1 or 2 levels.
    use: action
  - name: Sleep Inducer
    d100: {medium: [76, 78]}
    text: You make an Intellect attack on each creature in an immediate area within short range. Those that you hit sleep until your next recovery of ten minutes or more. They cannot act or move, and every attack on them hits. The attack is hindered by two steps against level 7 or higher.
    use: action
    attack: {stat: intellect, range: short, area: true, radius: 2}
    on_hit: {until: ten minutes, effects: [{target: stunned, add: 1}, {target: helpless, add: 1}]}
    grants: {until: roll, effects: [{target: ease, add: 0, when: power}, {target: ease, add: -2, when: [power, mighty foe]}]}
  - name: Speed Booster
    d100: {medium: [79, 81]}
    text: You gain 1 Speed Edge until your next recovery of an hour or more.
    use: action
    grants: {until: hour, effects: {target: speed edge, add: 1}}
  - name: Speed Restorer
    d100: {medium: [82, 85]}
    text: You regain 6 Speed.
    use: action
    heals: {points: 6, pool: speed}
  - name: Stamina Enhancer
    d100: {medium: [86, 88]}
    text: You can take one more moderate wound until your next recovery of an hour or more.
    use: action
    grants: {until: hour, effects: {target: moderate wounds, add: 1}}
  - name: Summon Creature
    d100: {medium: [89, 91]}
    text: You summon a level 6 creature, which stays until your next recovery of ten minutes or more.
    reminder: Its kind is random, and it attacks the nearest foe.
    use: action
    summons: {level: 6, until: ten minutes, wild: true}
  - name: Telekinesis Cypher
    text: Six times before your next recovery of an hour or more, you can use it on a target in short range, as an Intellect attack for 4 damage.
    d100: {medium: [92, 94]}
    aliases: [Telekinesis]
    reminder: A use can move the target or handle something instead.
    use: action
    grants: {until: hour, charges: 6}
    attack: {stat: intellect, range: short, damage: 4, lasting: true}
  - name: Teleporter
    d100: {medium: [95, 96]}
    reminder: You teleport yourself, and nobody else, up to 500 feet.
    use: action
    suppose: [jump, through walls]
    metres: 150
  - name: Tiny Size
    d100: {medium: [97, 98]}
    text: You shrink until your next recovery of ten minutes or more. Your Speed Pool is 4 larger, you gain 2 Speed Edge, and your Might tasks are hindered by two steps. When it ends, you take 4 Speed damage.
    use: action
    grants:
      until: ten minutes
      effects: [{target: speed, add: 4}, {target: speed edge, add: 2}, {target: ease, add: -2, when: might}]
      after: {damage: {speed: 4}}
  - name: Uninterruptible Power Source
    d100: {medium: [99, 100]}
    reminder: You power a device of up to level 6 until your next ten-hour recovery.
    use: action
    grants: {until: ten hours}
  - name: Corrosive Bomb
    d100: {advanced: [1, 7]}
    text: You make a Speed attack on each creature in an immediate area within short range. Each takes 4 damage from corrosion if you hit, or 2 if you miss.
    use: action
    attack: {stat: speed, range: short, damage: 4, miss: 2, area: true, radius: 2}
  - name: Enhanced Armor
    d100: {advanced: [8, 12]}
    text: Until your next recovery of an hour or more, your blocks are eased by one step, and every wound that you take is one step less severe.
    use: action
    grants: {until: hour, effects: [{target: ease, add: 1, when: block}, {target: wound steps, add: 1}]}
  - name: Enhanced Dodging
    d100: {advanced: [13, 19]}
    text: Until your next recovery of an hour or more, your dodges are eased by one step, and the wound from a failed one is one step less severe.
    use: action
    grants: {until: hour, effects: [{target: ease, add: 1, when: dodge}, {target: wound steps, add: 1, when: dodge}]}
  - name: Fiery Bomb
    d100: {advanced: [20, 26]}
    text: You make a Speed attack on each creature in an immediate area within short range. Each takes 4 damage from fire if you hit, or 2 if you miss.
    use: action
    attack: {stat: speed, range: short, damage: 4, miss: 2, area: true, radius: 2}
  - name: Force Field
    d100: {advanced: [27, 31]}
    reminder: You create a level 6 cube, sphere, wall or path of force in short range. It lasts until your next recovery of an hour or more.
    use: action
    grants: {until: hour}
    suppose: [delay, cut off]
    wastes: 100
    up_to: 6
  - name: Freezing Bomb
    d100: {advanced: [32, 37]}
    text: You make a Speed attack on each creature in an immediate area within short range. Each takes 4 damage from cold if you hit, or 2 if you miss.
    use: action
    attack: {stat: speed, range: short, damage: 4, miss: 2, area: true, radius: 2}
  - name: Gravity Bomb
    d100: {advanced: [38, 41]}
    text: You make a Speed attack on each creature in an immediate area within short range. Each takes 3 damage if you hit, or 1 if you miss. Those that you hit lie prone, and cannot act or move, for a round.
    reminder: Those that you hit can still take actions that are not physical, and stay prone until they get up.
    use: action
    attack: {stat: speed, range: short, damage: 3, miss: 1, area: true, radius: 2}
    on_hit:
      until: next turn
      effects: [{target: stunned, add: 1}, {target: ease, add: -1, when: against melee}, {target: ease, add: 1, when: against ranged}]
  - name: Homing Projectile
    d100: {advanced: [42, 48]}
    text: You make a Speed attack at long range for 8 damage. If you miss, it tries again, up to four tries in all.
    use: action
    attack: {stat: speed, range: long, damage: 8, tries: 4}
  - name: Invisibility Cypher
    text: Until your next recovery of an hour or more, you can Vanish as an action.
    d100: {advanced: [49, 53]}
    aliases: [Invisibility]
    use: action
    grants: {until: hour}
  - name: Mind Control Cypher
    d100: {advanced: [54, 56]}
    aliases: [Mind Control]
    text: You make an Intellect attack on a creature in short range. The attack is hindered by two steps against level 7 or higher. If you hit, it cannot attack the party until your next recovery of ten minutes or more.
    reminder: It obeys you for that time or, if it is not sapient, until your next recovery of an hour or more.
    use: action
    attack: {stat: intellect, range: short}
    grants: {until: roll, effects: [{target: ease, add: 0, when: power}, {target: ease, add: -2, when: [power, mighty foe]}]}
    on_hit: {until: ten minutes, effects: {target: controlled, add: 1}}
  - name: Nullification
    d100: {advanced: [57, 62]}
    text: Against an effect of level 6 or higher, you make an Intellect attack at long range, hindered by one step.
    reminder: You end an effect in long range. One of up to level 5 needs no roll; any other ends if you hit.
    use: action
    attack: {stat: intellect, range: long, ease: -1, optional: true}
    suppose: shake off
    ends: [Dazed, Blind, Held, Impaired]
    up_to: 5
  - name: Phase Changer
    d100: {advanced: [63, 65]}
    reminder: Until your next recovery of an hour or more, you can pass through solids of up to level 6, but can take no part in physical combat.
    use: action
    grants: {until: hour}
    suppose: [near death, intangible]
  - name: Phasing Ray
    d100: {advanced: [66, 68]}
    reminder: You make a 10-foot patch of a structure of up to level 5 passable until your next recovery of an hour or more.
    use: action
    grants: {until: hour}
  - name: Poison Bomb
    d100: {advanced: [69, 74]}
    text: You make a Speed attack on each creature in an immediate area within short range. Each takes 4 damage from poison if you hit, or 2 if you miss.
    use: action
    attack: {stat: speed, range: short, damage: 4, miss: 2, area: true, radius: 2}
  - name: Regeneration
    text: As each of your turns starts, until your next recovery of an hour or more, you regain 1 point in the Pool that lacks the most.
    d100: {advanced: [75, 77]}
    reminder: Outside a fight, that fills your Pools in a few minutes.
    use: action
    grants: {until: hour, effects: {target: regeneration, add: 1}}
  - name: Shock Bomb
    d100: {advanced: [78, 83]}
    text: You make a Speed attack on each creature in an immediate area within short range. Each takes 4 damage from electricity if you hit, or 2 if you miss.
    use: action
    attack: {stat: speed, range: short, damage: 4, miss: 2, area: true, radius: 2}
  - name: Shrapnel Bomb
    d100: {advanced: [84, 90]}
    text: You make a Speed attack on each creature in an immediate area within short range. Each takes 4 damage from shrapnel if you hit, or 2 if you miss.
    use: action
    attack: {stat: speed, range: short, damage: 4, miss: 2, area: true, radius: 2}
  - name: Sonic Bomb
    d100: {advanced: [91, 97]}
    text: You make a Speed attack on each creature in an immediate area within short range. Each takes 3 damage from sound if you hit, or 1 if you miss.
    reminder: Those that you hit are deaf until your next recovery of ten minutes or more.
    use: action
    attack: {stat: speed, range: short, damage: 3, miss: 1, area: true, radius: 2}
    on_hit: {until: ten minutes, reminder: It is deaf.}
  - name: Cluster Bomb
    d100: {high: [1, 30]}
    text: You improve a bomb cypher, so that your next area attack with a power reaches one range band farther, from short to long.
    reminder: That attack must be the bomb's. It sets off four more blasts in the next round.
    use: action
    grants: {until: roll, effects: {target: range, add: 1, when: [power, area]}}
  - name: Question
    d100: {high: [31, 70]}
    reminder: Ask the GM one question of up to level 6, and get a general answer. Questions run from level 1, for what could be looked up, to level 7, for the obscure past.
    use: action
  - name: Resurrection
    text: A dead ally comes back with one major wound cleared. They are hindered until their next recovery, and lose a moderate wound box for good.
    d100: {high: [71, 80]}
    reminder: They must have died within the last hour. The GM revives an NPC, with 5 less maximum health (at least 1).
    use: action
    to: ally
    handler: revive
    heals: {all: true, clears: {major: 1}}
    grants: {until: action, own: true, with: Scarred by Death, effects: {target: ease, add: -1}}
  - name: Gigantic Bomb
    text: You improve a bomb cypher, so that your next area attack with a power covers a short area.
    d100: {ultra: [1, 13]}
    reminder: That attack must be the bomb's.
    use: action
    grants: {until: roll, effects: {target: wider, add: 1, when: [power, area]}}
  - name: Incredible Speed
    d100: {ultra: [14, 23]}
    text: You have one extra action each turn, three in all, until your next recovery of an hour or more.
    use: action
    grants: {until: hour, effects: {target: extra actions, add: 1}, charges: 3}
  - name: Invulnerability Enhancement
    d100: {ultra: [24, 33]}
    text: You ignore all wounds until your next recovery.
    use: action
    grants: {until: action, effects: {target: wound steps, add: 3}}
  - name: Overpowered Bomb
    d100: {ultra: [34, 46]}
    text: You improve a bomb cypher, so that your next area attack with a power does 4 more damage.
    reminder: That attack must be the bomb's.
    use: action
    grants: {until: roll, effects: {target: damage, add: 4, when: [power, area]}}
  - name: Penultimate Enhancement
    d100: {ultra: [47, 56]}
    text: Bring it to one task of your choice. You have three assets on it, and its limit on assets rises to three.
    reminder: You must have spent an action to activate it, and taken no recovery of an hour or more since.
    grants: {until: roll, effects: [{target: assets, add: 3}, {target: asset limit, at_least: 3}]}
  - name: Perfection
    d100: {ultra: [57, 68]}
    text: Bring it to one task of your choice, which counts as a natural 20.
    reminder: You must have spent an action to activate it, and taken no recovery of an hour or more since.
    grants: {until: roll, effects: {target: natural, set: 20}}
  - name: Ultimate Enhancement
    d100: {ultra: [79, 90]}
    text: All your tasks are eased by two steps until your next recovery.
    use: action
    grants: {until: action, effects: {target: ease, add: 2}}
  - name: Ultimate Healing
    d100: {ultra: [91, 100]}
    text: You clear all your wounds.
    use: action
    heals: {clears: {minor: 99, moderate: 99, major: 99}, all: true}
  - name: Teleporter (Advanced)
    d100: {advanced: [98, 100]}
    reminder: You teleport yourself, and nobody else, up to 500 miles.
    use: action
    suppose: [jump, through walls]
    metres: 150
  - name: Teleporter (High)
    d100: {high: [81, 100]}
    reminder: You teleport yourself, and nobody else, to anywhere on the planet.
    use: action
    suppose: [jump, through walls]
    metres: 150
  - name: Teleporter (Ultra)
    d100: {ultra: [69, 78]}
    reminder: You teleport yourself, and nobody else, to anywhere in the galaxy.
    use: action
    suppose: [jump, through walls]
    metres: 150
