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
    d100: {low: [20, 23]}
    reminder: Until your next recovery of an hour or more, wounds that you take from one kind of energy are one step less severe.
    use: action
    grants: {until: hour}
  - name: Enhanced Climbing
    d100: {low: [24, 28]}
    reminder: You can walk on walls until your next recovery of an hour or more.
    use: action
    grants: {until: hour}
  - name: Enhanced Jumping
    d100: {low: [29, 33]}
    text: You have two assets on athletics tasks until your next recovery of an hour or more.
    reminder: They count only for jumps. You need no roll to jump 10 feet up or 20 feet across, or twice that with a run.
    use: action
    grants: {until: hour, effects: {target: assets, add: 2, skills: Athletics}}
  - name: Enhanced Reflexes
    d100: {low: [34, 36]}
    text: You have an asset on noncombat Speed tasks until your next recovery of an hour or more.
    reminder: It counts only for tasks of dexterity.
    use: action
    grants: {until: hour, effects: {target: assets, add: 1, when: [speed, noncombat]}}
  - name: Enhanced Strength
    d100: {low: [37, 40]}
    text: You have an asset on noncombat Might tasks until your next recovery of an hour or more.
    reminder: It counts only for tasks of strength.
    use: action
    grants: {until: hour, effects: {target: assets, add: 1, when: [might, noncombat]}}
  - name: Enhanced Swimming
    d100: {low: [41, 44]}
    text: Until your next recovery of an hour or more, bring it to any athletics task of swimming, which is eased by two steps.
    reminder: Water does not hinder your melee attacks in that time.
    use: action
    grants: {until: hour, brought: {effects: {target: ease, add: 2, skills: Athletics}}}
  - name: Fear
    d100: {low: [45, 47]}
    text: You make an Intellect attack on a creature in short range.
    reminder: If you hit, it flees until your next recovery of ten minutes or more. If it cannot get away, it is hindered by one step instead.
    use: action
    attack: {stat: intellect, range: short}
    grants: {on_hit: true, until: ten minutes}
  - name: Friction Reducer
    d100: {low: [48, 50]}
    reminder: You make an immediate area slick. Movement tasks there are hindered by three steps until your next recovery of an hour or more.
    use: action
    grants: {until: hour}
  - name: Image Projector
    d100: {low: [51, 52]}
    reminder: You project an illusion, set beforehand, until your next recovery of an hour or more.
    use: action
    grants: {until: hour}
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
    text: Your new clothes give you an asset on charm, deception, intimidation and persuasion until your next ten-hour recovery.
    reminder: It counts for any other interaction task too.
    use: action
    grants: {until: ten hours, effects: {target: assets, add: 1, skills: [Charm, Deception, Intimidation, Persuasion]}}
  - name: Instant Servant
    d100: {low: [59, 60]}
    text: A level 1 automaton serves you until your next recovery of an hour or more.
    use: action
    summons: {level: 1, until: hour}
  - name: Knowledge Augmentation
    d100: {low: [61, 64]}
    text: You have two assets on tasks in one field of knowledge until your next recovery of an hour or more.
    reminder: The GM picks the field at random.
    use: action
    grants: {until: hour}
    options:
      - {name: Astronomy, effects: {target: assets, add: 2, skills: Astronomy}}
      - {name: Biology, effects: {target: assets, add: 2, skills: Biology}}
      - {name: Chemistry, effects: {target: assets, add: 2, skills: Chemistry}}
      - {name: Geology, effects: {target: assets, add: 2, skills: Geology}}
      - {name: History, effects: {target: assets, add: 2, skills: History}}
      - {name: Magic Lore, effects: {target: assets, add: 2, skills: Magic Lore}}
      - {name: Mathematics, effects: {target: assets, add: 2, skills: Mathematics}}
      - {name: Philosophy, effects: {target: assets, add: 2, skills: Philosophy}}
      - {name: Physics, effects: {target: assets, add: 2, skills: Physics}}
      - {name: Psychic Lore, effects: {target: assets, add: 2, skills: Psychic Lore}}
      - {name: Psychology, effects: {target: assets, add: 2, skills: Psychology}}
      - {name: Religious Lore, effects: {target: assets, add: 2, skills: Religious Lore}}
      - {name: Other, reminder: You have two assets on tasks in the field that the GM names.}
  - name: Obstacle Bomb
    d100: {low: [65, 67]}
    reminder: You turn a short area within long range into difficult terrain until your next recovery of an hour or more.
    use: action
    grants: {until: hour}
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
    text: You have an asset on stealth until your next recovery of an hour or more.
    reminder: It counts only in the immediate area that this muffles, where others have it too. Attacks that use sound are hindered by one step there.
    use: action
    grants: {until: hour, effects: {target: assets, add: 1, skills: Stealth}}
  - name: Speeding Bullet
    d100: {low: [78, 79]}
    text: Until your next recovery of an hour or more, you can move a short distance and still act, unhindered.
    reminder: A long move hinders you by only one step, and you can move a very long distance, which hinders you by two.
    use: action
    grants: {until: hour, effects: {target: swiftness, add: 1}}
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
    d100: {low: [89, 92]}
    reminder: You have the use of a shield until your next recovery of an hour or more. It ends early if it takes a major wound.
    use: action
    grants: {until: hour}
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
    text: You make a Speed attack on each creature in an area within short range. Those that you hit cannot move until your next recovery of ten minutes or more.
    reminder: The targets are everyone in one immediate area.
    use: action
    attack: {stat: speed, range: short, area: true}
    on_hit: {until: ten minutes, effects: {target: rooted, add: 1}}
  - name: Decay Metal
    d100: {medium: [4, 6]}
    reminder: You reduce a 3-foot patch of metal of up to level 6 to level 0. For metal of a higher level, you must succeed at an Intellect attack.
    use: action
  - name: Disease Immunity
    d100: {medium: [7, 8]}
    text: You have two assets on Might defense rolls other than blocks until your next recovery of an hour or more.
    reminder: They count only against diseases of level 7 or higher. You are cured of any of up to level 6, and immune to those for that time.
    use: action
    grants: {until: hour, effects: {target: assets, add: 2, when: [might, defense], unless: block}}
  - name: Energy Blast
    d100: {medium: [9, 12]}
    text: You make an Intellect attack within very long range, on one target for 8 damage or on two for 5 damage each.
    reminder: Choose the option that matches the number of targets.
    use: action
    targets: 2
    attack: {stat: intellect, range: very long, damage: 5}
    grants: {until: roll}
    options: [{name: One Target, effects: {target: damage, add: 3, when: power}}, {name: Two Targets}]
  - name: Extra Cyphers
    d100: {medium: [13, 15]}
    text: Your cypher limit is two higher until your next recovery of an hour or more.
    use: action
    grants: {until: hour, effects: {target: cypher limit, add: 2}}
  - name: Flash Bomb
    d100: {medium: [16, 17]}
    text: You make a Speed attack on each creature in an area within short range. Those that you hit are blind until your next recovery of ten minutes or more, which hinders their attacks by four steps and their defense by two.
    reminder: The targets are everyone in one immediate area.
    use: action
    attack: {stat: speed, range: short, area: true}
    on_hit: {until: ten minutes, effects: [{target: ease, add: -4, when: attack}, {target: ease, add: -2, when: defense}]}
  - name: Flight
    d100: {medium: [18, 20]}
    reminder: You can fly as fast as you move on the ground until your next recovery of an hour or more.
    use: action
    grants: {until: hour}
  - name: Frost Wall
    d100: {medium: [21, 22]}
    reminder: You raise a 30-foot wall of frost until your next recovery of ten minutes or more. Whatever crosses it takes 3 damage.
    use: action
    grants: {until: ten minutes}
  - name: Future Potential
    d100: {medium: [23, 24]}
    reminder: Until your next recovery of an hour or more, you have one ability from your focus, of up to one tier above your own.
    use: action
    grants: {until: hour}
  - name: Giant Size
    d100: {medium: [25, 26]}
    text: You grow until your next recovery of ten minutes or more. Your Might Pool is 4 larger, you gain 2 Might Edge, and your Speed defense is hindered by one step.
    reminder: When it ends, you take 4 Might damage.
    use: action
    grants:
      until: ten minutes
      effects: [{target: might, add: 4}, {target: might edge, add: 2}, {target: ease, add: -1, when: [speed, defense]}]
  - name: Inferno Wall
    d100: {medium: [27, 28]}
    reminder: You raise a 30-foot wall of fire until your next recovery of ten minutes or more. Whatever crosses it takes 3 damage.
    use: action
    grants: {until: ten minutes}
  - name: Instant Building
    d100: {medium: [29, 30]}
    reminder: You create a permanent room, 10 by 10 by 20 feet.
    use: action
  - name: Instant Healing
    d100: {medium: [31, 33]}
    text: You clear one moderate or major wound.
    reminder: You also clear all your minor wounds.
    use: action
    heals: {clears: {moderate: 1, major: 1}}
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
    d100: {medium: [41, 43]}
    reminder: Until your next recovery of an hour or more, you ignore the penalties for cover, position, camouflage and invisibility.
    use: action
    grants: {until: hour}
  - name: Lightning Wall
    d100: {medium: [44, 46]}
    reminder: You raise a 30-foot wall of lightning until your next recovery of ten minutes or more. Whatever crosses it takes 3 damage.
    use: action
    grants: {until: ten minutes}
  - name: Memory Wipe
    d100: {medium: [47, 49]}
    text: You make an Intellect attack on a creature in long range. If you hit, it loses its next turn.
    reminder: A hit also makes it forget the last hour.
    use: action
    attack: {stat: intellect, range: long}
    on_hit: {until: next turn, effects: {target: stunned, add: 1}}
  - name: Mental Vigilance
    d100: {medium: [50, 51]}
    text: Until your next recovery of an hour or more, you have two assets on Intellect defense, and a wound that gets past it is one step less severe.
    reminder: So is any other mental wound.
    use: action
    grants:
      until: hour
      effects: [{target: assets, add: 2, when: [intellect, defense]}, {target: wound steps, add: 1, when: [intellect, defense]}]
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
    text: You make an Intellect attack on a creature in short range. If you hit, it cannot act or move until your next recovery of ten minutes or more.
    reminder: Hinder the attack by two steps if the target is level 7 or higher.
    use: action
    attack: {stat: intellect, range: short}
    on_hit: {until: ten minutes, effects: {target: stunned, add: 1}}
  - name: Penultimate Key
    d100: {medium: [65, 66]}
    text: Your lockpicking rolls count as at least 18 until your next recovery of an hour or more. Effort does not raise that number.
    reminder: It works only on locks that take a key.
    use: action
    grants: {until: hour, effects: {target: fixed floor, at_least: 18, skills: Lockpicking}}
  - name: Poison Immunity
    d100: {medium: [67, 69]}
    text: Until your next recovery of an hour or more, you have two assets on Might defense rolls other than blocks, and their limit on assets rises to three.
    reminder: That counts only against poisons of level 6 or higher. You are immune to any of up to level 5.
    use: action
    grants:
      until: hour
      effects:
        - {target: assets, add: 2, when: [might, defense], unless: block}
        - {target: asset limit, at_least: 3, when: [might, defense], unless: block}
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
    text: You make an Intellect attack on each creature in an area within short range. Those that you hit sleep until your next recovery of ten minutes or more. They cannot act or move, and every attack on them hits.
    reminder: The targets are everyone in one immediate area. Hinder the attack by two steps against any of level 7 or higher.
    use: action
    attack: {stat: intellect, range: short, area: true}
    on_hit: {until: ten minutes, effects: [{target: stunned, add: 1}, {target: helpless, add: 1}]}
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
    summons: {level: 6, until: ten minutes}
  - name: Telekinesis Cypher
    d100: {medium: [92, 94]}
    aliases: [Telekinesis]
    reminder: Six times before your next recovery of an hour or more, you can move a target in short range with your mind (an impact does 4 damage), or handle something there.
    use: action
    grants: {until: hour}
  - name: Teleporter
    d100: {medium: [95, 96]}
    reminder: You teleport yourself, and nobody else, up to 500 feet.
    use: action
  - name: Tiny Size
    d100: {medium: [97, 98]}
    text: You shrink until your next recovery of ten minutes or more. Your Speed Pool is 4 larger, you gain 2 Speed Edge, and your Might tasks are hindered by two steps.
    reminder: When it ends, you take 4 Speed damage.
    use: action
    grants: {until: ten minutes, effects: [{target: speed, add: 4}, {target: speed edge, add: 2}, {target: ease, add: -2, when: might}]}
  - name: Uninterruptible Power Source
    d100: {medium: [99, 100]}
    reminder: You power a device of up to level 6 until your next ten-hour recovery.
    use: action
    grants: {until: ten hours}
  - name: Corrosive Bomb
    d100: {advanced: [1, 7]}
    text: You make a Speed attack on each creature in an area within short range. Each takes 4 damage from corrosion if you hit, or 2 if you miss.
    reminder: The targets are everyone in one immediate area.
    use: action
    attack: {stat: speed, range: short, damage: 4, miss: 2, area: true}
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
    text: You make a Speed attack on each creature in an area within short range. Each takes 4 damage from fire if you hit, or 2 if you miss.
    reminder: The targets are everyone in one immediate area.
    use: action
    attack: {stat: speed, range: short, damage: 4, miss: 2, area: true}
  - name: Force Field
    d100: {advanced: [27, 31]}
    reminder: You create a level 6 cube, sphere, wall or path of force in short range. It lasts until your next recovery of an hour or more.
    use: action
    grants: {until: hour}
  - name: Freezing Bomb
    d100: {advanced: [32, 37]}
    text: You make a Speed attack on each creature in an area within short range. Each takes 4 damage from cold if you hit, or 2 if you miss.
    reminder: The targets are everyone in one immediate area.
    use: action
    attack: {stat: speed, range: short, damage: 4, miss: 2, area: true}
  - name: Gravity Bomb
    d100: {advanced: [38, 41]}
    text: You make a Speed attack on each creature in an area within short range. Each takes 3 damage if you hit, or 1 if you miss. Those that you hit lie prone, and cannot act or move, for a round.
    reminder: The targets are everyone in one immediate area. Those that you hit can still take actions that are not physical, and stay prone until they get up.
    use: action
    attack: {stat: speed, range: short, damage: 3, miss: 1, area: true}
    on_hit:
      until: next turn
      effects: [{target: stunned, add: 1}, {target: ease, add: -1, when: against melee}, {target: ease, add: 1, when: against ranged}]
  - name: Homing Projectile
    d100: {advanced: [42, 48]}
    text: You make a Speed attack at long range for 8 damage.
    reminder: If you miss, it tries again, up to four tries in all. Roll the later ones as Speed tasks, and have the GM apply the damage.
    use: action
    attack: {stat: speed, range: long, damage: 8}
  - name: Invisibility Cypher
    d100: {advanced: [49, 53]}
    aliases: [Invisibility]
    reminder: You are invisible until your next recovery of an hour or more. If you do something conspicuous, you can be seen until you take an action to vanish again.
    use: action
    grants: {until: hour}
  - name: Mind Control Cypher
    d100: {advanced: [54, 56]}
    aliases: [Mind Control]
    text: You make an Intellect attack on a creature in short range.
    reminder: Hinder the attack by two steps if the target is level 7 or higher. If you hit, it obeys you until your next recovery of ten minutes or more or, if it is not sapient, until your next recovery of an hour or more.
    use: action
    attack: {stat: intellect, range: short}
    grants: {on_hit: true, until: ten minutes}
  - name: Nullification
    d100: {advanced: [57, 62]}
    text: Against an effect of level 6 or higher, you make an Intellect attack at long range, hindered by one step.
    reminder: You end an effect in long range. One of up to level 5 needs no roll; any other ends if you hit.
    use: action
    attack: {stat: intellect, range: long, ease: -1, optional: true}
  - name: Phase Changer
    d100: {advanced: [63, 65]}
    reminder: Until your next recovery of an hour or more, you can pass through solids of up to level 6, but can take no part in physical combat.
    use: action
    grants: {until: hour}
  - name: Phasing Ray
    d100: {advanced: [66, 68]}
    reminder: You make a 10-foot patch of a structure of up to level 5 passable until your next recovery of an hour or more.
    use: action
    grants: {until: hour}
  - name: Poison Bomb
    d100: {advanced: [69, 74]}
    text: You make a Speed attack on each creature in an area within short range. Each takes 4 damage from poison if you hit, or 2 if you miss.
    reminder: The targets are everyone in one immediate area. The poison does Might or Speed damage.
    use: action
    attack: {stat: speed, range: short, damage: 4, miss: 2, area: true}
  - name: Regeneration
    d100: {advanced: [75, 77]}
    reminder: You regain 1 Pool point each round until your next recovery of an hour or more.
    use: action
    grants: {until: hour}
  - name: Shock Bomb
    d100: {advanced: [78, 83]}
    text: You make a Speed attack on each creature in an area within short range. Each takes 4 damage from electricity if you hit, or 2 if you miss.
    reminder: The targets are everyone in one immediate area.
    use: action
    attack: {stat: speed, range: short, damage: 4, miss: 2, area: true}
  - name: Shrapnel Bomb
    d100: {advanced: [84, 90]}
    text: You make a Speed attack on each creature in an area within short range. Each takes 4 damage from shrapnel if you hit, or 2 if you miss.
    reminder: The targets are everyone in one immediate area.
    use: action
    attack: {stat: speed, range: short, damage: 4, miss: 2, area: true}
  - name: Sonic Bomb
    d100: {advanced: [91, 97]}
    text: You make a Speed attack on each creature in an area within short range. Each takes 3 damage from sound if you hit, or 1 if you miss.
    reminder: The targets are everyone in one immediate area. Those that you hit are deaf until your next recovery of ten minutes or more.
    use: action
    attack: {stat: speed, range: short, damage: 3, miss: 1, area: true}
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
    d100: {high: [71, 80]}
    reminder: You bring back someone who died within the last hour. All their tasks are hindered by one step until their next recovery, and they can take one moderate wound fewer for good. An NPC instead loses 5 maximum health, to no less than 1.
    use: action
  - name: Gigantic Bomb
    d100: {ultra: [1, 13]}
    reminder: You improve a bomb cypher so that it covers a short area.
    use: action
  - name: Incredible Speed
    d100: {ultra: [14, 23]}
    text: You have one extra action each turn until your next recovery of an hour or more.
    reminder: There are only three in all, so stop it after the third.
    use: action
    grants: {until: hour, effects: {target: extra actions, add: 1}}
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
  - name: Teleporter (High)
    d100: {high: [81, 100]}
    reminder: You teleport yourself, and nobody else, to anywhere on the planet.
    use: action
  - name: Teleporter (Ultra)
    d100: {ultra: [69, 78]}
    reminder: You teleport yourself, and nobody else, to anywhere in the galaxy.
    use: action
