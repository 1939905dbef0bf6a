format: 1
system: cypher

cyphers:
  # Standard
  - name: Amazing Effort
    d100: [1, 3]
    text: Two free levels of Effort on one task.
    late: true
    grants: {until: roll, effects: {target: free effort, add: 2}}
  - name: Berserk
    d100: [4, 4]
    text: Until the fight ends, you cannot spend Intellect.
    reminder: You also gain 1 Might Edge or 1 Speed Edge, as you choose. A recovery of ten minutes or more ends it all too.
    grants:
      until: fight
      effects:
        - target: no intellect
          add: 1
  - name: Best Tool
    d100: [5, 6]
    text: You have two more assets on one task, over and above the usual limit.
    reminder: The task must be one that you use a tool for.
    late: true
    grants:
      until: roll
      effects:
        - target: assets
          add: 2
        - target: asset limit
          add: 2
  - name: Bleed
    d100: [7, 7]
    reminder: When you hit with a physical attack, the foe takes 3 more damage next turn, ignoring Armor, unless the injury is tended. Each level of Effort adds a round. You can decide after the roll, before the result is announced.
    late: true
  - name: Burst of Speed
    d100: [8, 8]
    reminder: As an extra action, you move a short distance with no hindrance, or a long distance and are hindered by one step.
  - name: Calm Sniper
    d100: [9, 9]
    text: You have three assets on one ranged attack, and its limit on assets rises to three.
    reminder: First spend an action aiming at a target beyond your weapon's extreme range. The attack is the one that you make on it next round.
    grants:
      until: roll
      effects:
        - target: assets
          add: 3
          when: attack
          unless: melee
        - target: asset limit
          at_least: 3
          when: attack
          unless: melee
  - name: Collateral Damage
    d100: [10, 10]
    reminder: Your attack also breaks a nearby object of up to level 4 that nobody is holding.
  - name: Combat Enhancer
    d100: [11, 12]
    text: Two assets on one task.
    late: true
    grants: {until: roll, effects: {target: assets, add: 2}}
  - name: Counterattack
    d100: [13, 13]
    reminder: When an attack hits you, you at once make an attack of the same kind in return, eased by one step.
  - name: Crying Jag
    d100: [14, 14]
    reminder: Make an interaction roll, hindered by one step, against a foe in short range. If you succeed, it is hindered by two steps for a round, or it leaves, or it keeps one of its allies busy.
  - name: Deflect Wound
    d100: [15, 16]
    reminder: You cancel one attack that would give you a minor or moderate wound.
  - name: Disarm
    d100: [17, 17]
    reminder: After you hit a foe, attack it again as an extra action to disarm it. With a level of Effort, you catch what it held.
  - name: Disease Recovery
    d100: [18, 18]
    reminder: You end one disease of up to level 4.
  - name: Double Attack
    d100: [19, 19]
    text: You follow an attack with a second one this turn.
    reminder: Say so before the first attack, and hinder each of the two by one step.
    grants:
      until: turn
      effects:
        - target: extra attacks
          add: 1
          when: attack
  - name: Equipment Cache
    d100: [20, 20]
    text: Find one ordinary item of up to level 4. It lasts a day.
    handler: find item
  - name: Extended Breath
    d100: [21, 21]
    reminder: You have air for one more minute.
  - name: Feat of Strength Cypher
    d100: [22, 22]
    aliases: [Feat of Strength]
    text: You have three assets on one task of strength, and its limit on assets rises to three.
    late: true
    grants:
      until: roll
      effects:
        - target: assets
          add: 3
          unless: [attack, defense, initiative]
        - target: asset limit
          at_least: 3
          unless: [attack, defense, initiative]
  - name: Focus Fire
    d100: [23, 23]
    text: You have an asset on one attack, and it does 5 more damage.
    reminder: The target must be a foe that an ally has attacked this turn.
    late: true
    grants:
      until: roll
      effects:
        - target: assets
          add: 1
          when: attack
        - target: damage
          add: 5
          when: attack
  - name: Fortuitous Moment
    d100: [24, 24]
    reminder: You make a player intrusion without spending XP.
  - name: Fortunate Fluke
    d100: [25, 25]
    reminder: You roll a die again, and must keep the new result.
  - name: Get to the Point
    d100: [26, 26]
    reminder: With one interaction roll, you settle in seconds what would have taken a long talk.
  - name: Hamper Foe
    d100: [27, 28]
    reminder: Until your next turn, one foe is hindered by four steps in whatever it does against you.
    grants:
      until: next turn
  - name: Horizon Observer
    d100: [29, 29]
    text: You have three assets on one perception task, and its limit on assets rises to three.
    reminder: What you are trying to perceive must be at long range or farther.
    late: true
    grants:
      until: roll
      effects:
        - target: assets
          add: 3
          skills: Perception
        - target: asset limit
          at_least: 3
          skills: Perception
  - name: Ignite
    d100: [30, 30]
    reminder: You set fire to an object in immediate range, and it burns for 5 damage a round. One of up to level 4 is destroyed; any other loses 1 to 3 levels.
  - name: Improved Acrobatics
    d100: [31, 31]
    text: You have three assets on one task of acrobatics or balance, and its limit on assets rises to three.
    late: true
    grants:
      until: roll
      effects:
        - target: assets
          add: 3
          unless: [attack, defense, initiative]
        - target: asset limit
          at_least: 3
          unless: [attack, defense, initiative]
  - name: Improved Blocking
    d100: [32, 32]
    text: Three assets on one block.
    late: true
    grants: {until: roll, effects: [{target: assets, add: 3, when: block}, {target: asset limit, at_least: 3, when: block}]}
  - name: Improved Charm
    d100: [33, 33]
    text: You have three assets on one charm task, and its limit on assets rises to three.
    late: true
    grants:
      until: roll
      effects:
        - target: assets
          add: 3
          skills: Charm
        - target: asset limit
          at_least: 3
          skills: Charm
  - name: Improved Climbing
    d100: [34, 34]
    text: You have three assets on one climbing task, and its limit on assets rises to three.
    late: true
    grants:
      until: roll
      effects:
        - target: assets
          add: 3
          skills: Climbing
        - target: asset limit
          at_least: 3
          skills: Climbing
  - name: Improved Deception
    d100: [35, 35]
    text: You have three assets on one deception task, and its limit on assets rises to three.
    late: true
    grants:
      until: roll
      effects:
        - target: assets
          add: 3
          skills: Deception
        - target: asset limit
          at_least: 3
          skills: Deception
  - name: Improved Dexterity
    d100: [36, 36]
    text: You have three assets on one noncombat task of manual dexterity, and its limit on assets rises to three.
    late: true
    grants:
      until: roll
      effects:
        - target: assets
          add: 3
          unless: [attack, defense, initiative]
        - target: asset limit
          at_least: 3
          unless: [attack, defense, initiative]
  - name: Improved Disguising
    d100: [37, 37]
    text: You have three assets on one disguise task, and its limit on assets rises to three.
    late: true
    grants:
      until: roll
      effects:
        - target: assets
          add: 3
          skills: Disguise
        - target: asset limit
          at_least: 3
          skills: Disguise
  - name: Improved Dodging
    d100: [38, 38]
    text: Three assets on one dodge.
    late: true
    grants: {until: roll, effects: [{target: assets, add: 3, when: dodge}, {target: asset limit, at_least: 3, when: dodge}]}
  - name: Improved Driving
    d100: [39, 39]
    text: You have three assets on one driving or piloting task, and its limit on assets rises to three.
    late: true
    grants:
      until: roll
      effects:
        - target: assets
          add: 3
          skills: [Driving, Piloting, Piloting Spacecraft]
        - target: asset limit
          at_least: 3
          skills: [Driving, Piloting, Piloting Spacecraft]
  - name: Improved Escaping
    d100: [40, 40]
    text: You have three assets on one escaping task, and its limit on assets rises to three.
    late: true
    grants:
      until: roll
      effects:
        - target: assets
          add: 3
          skills: Escaping
        - target: asset limit
          at_least: 3
          skills: Escaping
  - name: Improved Healing
    d100: [41, 41]
    text: You have three assets on one healing task, and its limit on assets rises to three.
    late: true
    grants:
      until: roll
      effects:
        - target: assets
          add: 3
          skills: Healing
        - target: asset limit
          at_least: 3
          skills: Healing
  - name: Improved Initiative
    d100: [42, 42]
    text: You have three assets on one initiative roll, and its limit on assets rises to three.
    reminder: It holds for the whole encounter. You can decide after the roll, but then the GM must adjust your place in the order.
    late: true
    grants:
      until: roll
      effects:
        - target: assets
          add: 3
          when: initiative
        - target: asset limit
          at_least: 3
          when: initiative
  - name: Improved Intimidation
    d100: [43, 43]
    text: You have three assets on one intimidation task, and its limit on assets rises to three.
    late: true
    grants:
      until: roll
      effects:
        - target: assets
          add: 3
          skills: Intimidation
        - target: asset limit
          at_least: 3
          skills: Intimidation
  - name: Improved Jumping
    d100: [44, 44]
    text: You have three assets on one jumping task, and its limit on assets rises to three.
    late: true
    grants:
      until: roll
      effects:
        - target: assets
          add: 3
          unless: [attack, defense, initiative]
        - target: asset limit
          at_least: 3
          unless: [attack, defense, initiative]
  - name: Improved Lockpicking
    d100: [45, 45]
    text: You have three assets on one lockpicking task, and its limit on assets rises to three.
    late: true
    grants:
      until: roll
      effects:
        - target: assets
          add: 3
          skills: Lockpicking
        - target: asset limit
          at_least: 3
          skills: Lockpicking
  - name: Improved Perception
    d100: [46, 46]
    text: You have three assets on one perception task, and its limit on assets rises to three.
    late: true
    grants:
      until: roll
      effects:
        - target: assets
          add: 3
          skills: Perception
        - target: asset limit
          at_least: 3
          skills: Perception
  - name: Improved Pickpocketing
    d100: [47, 47]
    text: You have three assets on one pickpocketing task, and its limit on assets rises to three.
    late: true
    grants:
      until: roll
      effects:
        - target: assets
          add: 3
          skills: Pickpocketing
        - target: asset limit
          at_least: 3
          skills: Pickpocketing
  - name: Improved Repairing
    d100: [48, 48]
    reminder: You make one repair as if you were trained in it and had 1 resource point to spend on it.
  - name: Improved Sneaking
    d100: [49, 49]
    text: You have three assets on one stealth task, and its limit on assets rises to three.
    late: true
    grants:
      until: roll
      effects:
        - target: assets
          add: 3
          skills: Stealth
        - target: asset limit
          at_least: 3
          skills: Stealth
  - name: Improved Swimming
    d100: [50, 50]
    text: You have three assets on one swimming task, and its limit on assets rises to three.
    late: true
    grants:
      until: roll
      effects:
        - target: assets
          add: 3
          unless: [attack, defense, initiative]
        - target: asset limit
          at_least: 3
          unless: [attack, defense, initiative]
  - name: Improvised Range
    d100: [51, 51]
    text: Your next attack is eased by one step.
    reminder: You can make it at short range with any weapon. Beyond the weapon's own reach, roll it as a task and have the GM apply the damage.
    grants:
      until: roll
      effects:
        - target: ease
          add: 1
          unless: [defense, initiative]
  - name: Improvised Shelter
    d100: [52, 52]
    reminder: You find or make cover from the weather or from pursuers.
  - name: Improvised Shield
    d100: [53, 53]
    reminder: An object at hand takes one wound for you, as a shield would.
  - name: Inhibit Foe
    d100: [54, 54]
    reminder: After you hit a foe, the wounds from its attacks are one step less severe until your next turn.
    grants:
      until: next turn
  - name: Inspire Aggression
    d100: [55, 55]
    reminder: A foe of up to level 4 in short range attacks whomever you choose, for damage equal to its level.
  - {name: Intellect Replenisher, text: Restores 4 Intellect., handler: replenish, pools: intellect, amount: 4, d100: [56, 56]}
  - name: Knockout
    d100: [57, 57]
    reminder: After you hit in melee, make a Might or Intellect roll, hindered by two steps if the foe is level 5 or higher. If you succeed, it is unconscious for a few rounds.
  - name: Lucid Moment
    d100: [58, 58]
    reminder: You ignore a mental impairment until your next ten-hour recovery.
    grants:
      until: ten hours
  - name: Maintain Temperature
    d100: [59, 59]
    reminder: The heat or cold of the climate does not harm you until your next recovery of an hour or more.
    grants:
      until: hour
  - name: Make Passage
    d100: [60, 60]
    reminder: As you move, you get through a barrier of up to level 4.
  - name: Master Password
    d100: [61, 61]
    text: You have three assets on one hacking task, and its limit on assets rises to three.
    reminder: If you succeed, the GM gives you a further benefit.
    late: true
    grants:
      until: roll
      effects:
        - target: assets
          add: 3
          skills: Hacking
        - target: asset limit
          at_least: 3
          skills: Hacking
  - name: Mental Concentration
    d100: [62, 62]
    text: You have three assets on one Intellect defense roll, and its limit on assets rises to three.
    reminder: If you still fail, you take 4 less Intellect damage or, if that Pool is empty, a wound one step less severe.
    late: true
    grants:
      until: roll
      effects:
        - target: assets
          add: 3
          when: intellect
          unless: [attack, initiative]
        - target: asset limit
          at_least: 3
          when: intellect
          unless: [attack, initiative]
  - {name: Might Replenisher, text: Restores 4 Might., handler: replenish, pools: might, amount: 4, d100: [63, 63]}
  - name: Motivated Aid
    d100: [64, 66]
    reminder: When you help someone, your help gives three assets, and their limit on assets rises to three. You can decide after the roll, before the result is announced.
    late: true
  - name: Near-Death Experience
    d100: [67, 67]
    reminder: You bring back someone who died within the last minute. All their tasks are hindered by one step until their next recovery, and they can take one moderate wound fewer for good. An NPC instead loses 5 maximum health, to no less than 1.
  - name: Noncombat Enhancer
    d100: [68, 70]
    text: You have two assets on one noncombat task.
    late: true
    grants:
      until: roll
      effects:
        - target: assets
          add: 2
          unless: [attack, defense, initiative]
  - name: Not Me
    d100: [71, 71]
    text: You have three assets on one task to pass as a certain kind of person, and its limit on assets rises to three.
    late: true
    grants:
      until: roll
      effects:
        - target: assets
          add: 3
          unless: [attack, defense, initiative]
        - target: asset limit
          at_least: 3
          unless: [attack, defense, initiative]
  - name: Offensive Object Break
    d100: [72, 72]
    reminder: You break an object against a foe. With no roll, it does 4 damage to a foe of up to level 4, or 1 damage to any other.
  - name: Pacify Beast
    d100: [73, 73]
    text: You have two more assets on one task to calm a beast, over and above the usual limit.
    reminder: If you offer food, you have a third asset above the limit, so ease the task by one more step.
    late: true
    grants:
      until: roll
      effects:
        - target: assets
          add: 2
          unless: [attack, defense, initiative]
        - target: asset limit
          add: 2
          unless: [attack, defense, initiative]
  - name: Perfect Moment
    d100: [74, 74]
    text: Your next roll is a natural 20.
    grants: {until: roll, effects: {target: natural, set: 20}}
  - name: Pidgin
    d100: [75, 75]
    reminder: You can get simple ideas across with someone who shares no language with you, for some minutes or until your next recovery of ten minutes or more.
    grants:
      until: ten minutes
  - name: Poison Recovery
    d100: [76, 76]
    reminder: You end one poison of up to level 4.
  - name: Press the Advantage
    d100: [77, 77]
    text: Your next attack does 5 more damage.
    reminder: The foe must already be damaged. You can decide after the roll, but then the GM must add the damage.
    late: true
    grants:
      until: roll
      effects:
        - target: damage
          add: 5
          when: attack
  - name: Push Cypher
    d100: [78, 78]
    aliases: [Push]
    reminder: After you hit a foe, attack it again as an extra action to move it an immediate distance. With a level of Effort, you also knock it prone.
  - name: Quick Disable
    d100: [79, 79]
    text: You have three assets on one task to shut off a device, and its limit on assets rises to three.
    reminder: Attempts to undo your work are hindered by two steps.
    late: true
    grants:
      until: roll
      effects:
        - target: assets
          add: 3
          unless: [attack, defense, initiative]
        - target: asset limit
          at_least: 3
          unless: [attack, defense, initiative]
  - name: Quick Feint
    d100: [80, 80]
    text: You have three assets on melee attacks this turn, and their limit on assets rises to three.
    reminder: You must first succeed at an Intellect task to feint. If you fail, stop this cypher before you attack.
    grants:
      until: turn
      effects:
        - target: assets
          add: 3
          when: [attack, melee]
        - target: asset limit
          at_least: 3
          when: [attack, melee]
  - name: Quick Funds
    d100: [81, 81]
    reminder: You come up with the money for one item that is expensive or cheaper.
  - name: Remembering
    d100: [82, 82]
    reminder: You recall one minute of your past exactly, or commit one minute to memory.
  - name: Repel
    d100: [83, 83]
    text: You make an Intellect attack on a foe in short range.
    reminder: If you hit, the foe leaves until your next recovery. If it cannot get away, it is hindered by two steps against you instead.
    attack:
      stat: intellect
      range: short
    grants:
      on_hit: true
      until: action
  - name: Restrain
    d100: [84, 84]
    reminder: After you hit in melee, make a Might or Speed roll as an extra action, hindered by one step if the foe is level 5 or higher. If you succeed, it cannot move or attack.
  - name: Reveal Unseen
    d100: [85, 85]
    reminder: Until your next turn, you ignore the penalties for cover, position, camouflage and invisibility.
  - name: Sated
    d100: [86, 86]
    reminder: You are nourished as if you had had a meal and a drink.
  - name: Secret
    d100: [87, 87]
    reminder: Ask the GM one question of up to level 4, and get a general answer. Questions run from level 1, for what could be looked up, to level 7, for the obscure past.
  - name: Silent Message
    d100: [88, 88]
    reminder: You pass on a message of about 20 words by gesture alone.
  - name: Slippery
    d100: [89, 89]
    reminder: You make an immediate area slick. For a few rounds, movement there is hindered by one step.
  - name: Snap Alert
    d100: [90, 90]
    reminder: You end one effect that limits your actions.
  - {name: Speed Replenisher, text: Restores 4 Speed., handler: replenish, pools: speed, amount: 4, d100: [91, 91]}
  - name: Take One for the Team
    d100: [92, 92]
    reminder: When you take an attack in someone else's place, and it is of level 4 or lower, it does nothing to you.
  - name: Teach Trick
    d100: [93, 93]
    reminder: In ten minutes, you teach a beast one trick.
  - name: Traumatic Amnesia
    d100: [94, 94]
    reminder: Attack a creature in immediate range. If you hit, its attempts to recall the last minute are hindered by two steps.
  - name: Wound Recovery
    d100: [95, 97]
    reminder: You clear two minor wounds or one moderate wound, or turn a major wound into a moderate one.
  - name: Wounded Desperation
    d100: [98, 100]
    text: You have an asset on one attack, and it does 5 more damage.
    reminder: You can use it only while your wounds hinder you, which takes a full track of moderate wounds or any major wound.
    needs: wounded
    grants:
      until: roll
      effects:
        - target: assets
          add: 1
          when: attack
        - target: damage
          add: 5
          when: attack

  # Manifest, low
  - name: Comprehension
    reminder: You learn one language for good.
    use: action
  - name: Contingent Activator
    reminder: You attach this to a manifest cypher and name a condition. That cypher goes off when the condition is met.
    use: action
  - name: Darksight
    reminder: Until your next ten-hour recovery, you see in darkness as if in dim light within immediate range, and as if in very dim light within short range. You can instead give this to six creatures until your next recovery of an hour or more.
    use: action
    grants:
      until: ten hours
  - name: Depth Scanner
    reminder: Until your next recovery of ten minutes or more, you see through 2 feet of matter of up to level 6.
    use: action
    grants:
      until: ten minutes
  - name: Device Controller
    reminder: Until your next recovery of an hour or more, you can work one device from as far as long range.
    use: action
    grants:
      until: hour
  - name: Disguise Module
    text: Your disguise tasks are eased by two steps until your next recovery of an hour or more.
    use: action
    grants:
      until: hour
      effects:
        - target: ease
          add: 2
          skills: Disguise
  - name: Eagleseye
    reminder: You see ten times as far until your next recovery of an hour or more.
    use: action
    grants:
      until: hour
  - name: Endure Climate
    reminder: The heat or cold of the climate does not harm you for a day.
    use: action
    grants:
      until: ten hours
  - name: Energy Resistance
    reminder: Until your next recovery of an hour or more, wounds that you take from one kind of energy are one step less severe.
    use: action
    grants:
      until: hour
  - name: Enhanced Climbing
    reminder: You can walk on walls until your next recovery of an hour or more.
    use: action
    grants:
      until: hour
  - name: Enhanced Jumping
    reminder: Until your next recovery of an hour or more, you jump 10 feet up or 20 feet across with no roll, or twice that with a run. You have two assets on longer jumps.
    use: action
    grants:
      until: hour
  - name: Enhanced Reflexes
    reminder: You have an asset on noncombat tasks of dexterity until your next recovery of an hour or more.
    use: action
    grants:
      until: hour
  - name: Enhanced Strength
    reminder: You have an asset on noncombat tasks of strength until your next recovery of an hour or more.
    use: action
    grants:
      until: hour
  - name: Enhanced Swimming
    reminder: Until your next recovery of an hour or more, your swimming is eased by two steps, and water does not hinder your melee attacks.
    use: action
    grants:
      until: hour
  - name: Fear
    text: You make an Intellect attack on a creature in short range.
    reminder: If you hit, it flees until your next recovery of ten minutes or more. If it cannot get away, it is hindered by one step instead.
    use: action
    attack:
      stat: intellect
      range: short
    grants:
      on_hit: true
      until: ten minutes
  - name: Friction Reducer
    reminder: You make an immediate area slick. Movement tasks there are hindered by three steps until your next recovery of an hour or more.
    use: action
    grants:
      until: hour
  - name: Image Projector
    reminder: You project an illusion, set beforehand, until your next recovery of an hour or more.
    use: action
    grants:
      until: hour
  - name: Information Scanner
    reminder: Until your next recovery of an hour or more, you can make six scans. Each tells you the level of something in short range, and some facts about it.
    use: action
    grants:
      until: hour
  - name: Insanity Suppressor
    reminder: You ignore a mental impairment until your next ten-hour recovery.
    use: action
    grants:
      until: ten hours
  - name: Instant Outfit
    reminder: Your new clothes give you an asset on interaction tasks until your next ten-hour recovery.
    use: action
    grants:
      until: ten hours
  - name: Instant Servant
    reminder: A level 1 automaton serves you until your next recovery of an hour or more.
    use: action
    grants:
      until: hour
  - name: Knowledge Augmentation
    reminder: You have two assets on tasks in one field of knowledge, chosen at random, until your next recovery of an hour or more.
    use: action
    grants:
      until: hour
  - name: Obstacle Bomb
    reminder: You turn a short area within long range into difficult terrain until your next recovery of an hour or more.
    use: action
    grants:
      until: hour
  - name: Range Extender
    reminder: Your weapon's range is one step longer until your next recovery of an hour or more.
    use: action
    grants:
      until: hour
  - name: Remote Viewer
    reminder: Until your next recovery of an hour or more, you can sense what goes on at one spot within very long range.
    use: action
    grants:
      until: hour
  - {name: Retaliation, text: "At once, do 2 damage to whoever has just attacked you.", handler: retaliate, amount: 2}
  - name: Sound Dampener
    reminder: Until your next recovery of an hour or more, sound is muffled in an immediate area. You have an asset on stealth there, and attacks that use sound are hindered by one step.
    use: action
    grants:
      until: hour
  - name: Speeding Bullet
    text: Until your next recovery of an hour or more, you can move a short distance and still act, unhindered.
    reminder: A long move hinders you by only one step, and you can move a very long distance, which hinders you by two.
    use: action
    grants:
      until: hour
      effects:
        - target: swiftness
          add: 1
  - name: Sustenance
    reminder: You need no food or water for a day.
    use: action
    grants:
      until: ten hours
  - name: Telepathy
    reminder: Until your next recovery of ten minutes or more, you can talk mind to mind with any number of creatures in long range.
    use: action
    grants:
      until: ten minutes
  - name: Tracer
    reminder: Until your next ten-hour recovery, you can track one target while it is within 100 miles.
    use: action
    grants:
      until: ten hours
  - name: Trick Embedder
    reminder: You teach a beast two tricks.
    use: action
  - name: Virtual Shield
    reminder: You have the use of a shield until your next recovery of an hour or more. It ends early if it takes a major wound.
    use: action
    grants:
      until: hour
  - name: Water Breathing
    reminder: You breathe water until your next ten-hour recovery. You can instead give this to six creatures until your next recovery of an hour or more.
    use: action
    grants:
      until: ten hours
  - name: Weapon Augmentation
    reminder: One weapon of your choice does 2 more damage until your next recovery of an hour or more.
    use: action
    grants:
      until: hour
  - name: Zone of Privacy
    reminder: Until your next recovery of an hour or more, you shield an immediate area. A successful Intellect defense roll defeats an attempt to sense it from afar.
    use: action
    grants:
      until: hour

  # Manifest, medium
  - name: Adhesion Bomb
    reminder: Pick an immediate area within short range, and make a Speed attack on each creature in it. Those that you hit are held fast until your next recovery of ten minutes or more.
    use: action
    grants:
      until: ten minutes
  - name: Decay Metal
    reminder: You reduce a 3-foot patch of metal of up to level 6 to level 0. For metal of a higher level, you must succeed at an Intellect attack.
    use: action
  - name: Disease Immunity
    reminder: You are cured of diseases of up to level 6. Until your next recovery of an hour or more, you are immune to them, and have two assets against those of higher level.
    use: action
    grants:
      until: hour
  - name: Energy Blast
    reminder: Attack one target within very long range for 8 damage, or two targets for 5 damage each.
    use: action
  - name: Extra Cyphers
    reminder: You can have two more cyphers than your limit until your next recovery of an hour or more.
    use: action
    grants:
      until: hour
  - name: Flash Bomb
    reminder: Pick an immediate area within short range, and make a Speed attack on each creature in it. Those that you hit are blind until your next recovery of ten minutes or more.
    use: action
    grants:
      until: ten minutes
  - name: Flight
    reminder: You can fly as fast as you move on the ground until your next recovery of an hour or more.
    use: action
    grants:
      until: hour
  - name: Frost Wall
    reminder: You raise a 30-foot wall of frost until your next recovery of ten minutes or more. Whatever crosses it takes 3 damage.
    use: action
    grants:
      until: ten minutes
  - name: Future Potential
    reminder: Until your next recovery of an hour or more, you have one ability from your focus, of up to one tier above your own.
    use: action
    grants:
      until: hour
  - name: Giant Size
    text: You grow until your next recovery of ten minutes or more. You gain 2 Might Edge, and your dodges are hindered by one step.
    reminder: Your Might Pool is also 4 larger, and any other Speed defense roll is hindered by one step too. When it ends, you take 4 Might damage.
    use: action
    grants:
      until: ten minutes
      effects:
        - target: might edge
          add: 2
        - target: ease
          add: -1
          when: dodge
  - name: Inferno Wall
    reminder: You raise a 30-foot wall of fire until your next recovery of ten minutes or more. Whatever crosses it takes 3 damage.
    use: action
    grants:
      until: ten minutes
  - name: Instant Building
    reminder: You create a permanent room, 10 by 10 by 20 feet.
    use: action
  - name: Instant Healing
    reminder: You clear one moderate or major wound, and all your minor wounds.
    use: action
  - name: Intellect Booster
    text: You gain 1 Intellect Edge until your next recovery of an hour or more.
    use: action
    grants:
      until: hour
      effects:
        - target: intellect edge
          add: 1
  - name: Intellect Restorer
    text: You regain 6 Intellect.
    use: action
    handler: replenish
    pools: intellect
    amount: 6
  - name: Intense Perception
    reminder: Until your next recovery of an hour or more, you ignore the penalties for cover, position, camouflage and invisibility.
    use: action
    grants:
      until: hour
  - name: Lightning Wall
    reminder: You raise a 30-foot wall of lightning until your next recovery of ten minutes or more. Whatever crosses it takes 3 damage.
    use: action
    grants:
      until: ten minutes
  - name: Memory Wipe
    text: You make an Intellect attack on a creature in long range.
    reminder: If you hit, it loses its turn and forgets the last hour.
    use: action
    attack:
      stat: intellect
      range: long
  - name: Mental Vigilance
    reminder: Until your next recovery of an hour or more, you have two assets on Intellect defense, and mental wounds that you take are one step less severe.
    use: action
    grants:
      until: hour
  - name: Might Booster
    text: You gain 1 Might Edge until your next recovery of an hour or more.
    use: action
    grants:
      until: hour
      effects:
        - target: might edge
          add: 1
  - name: Might Restorer
    text: You regain 6 Might.
    use: action
    handler: replenish
    pools: might
    amount: 6
  - name: Motion Sensor
    reminder: Until your next recovery of an hour or more, you sense any movement in short range, and large movements in long range.
    use: action
    grants:
      until: hour
  - name: Object Duplicator
    reminder: You copy an item of up to level 6 that can be held in one hand. The copy lasts until your next recovery of an hour or more.
    use: action
    grants:
      until: hour
  - name: Paralyzer
    text: You make an Intellect attack on a creature in short range.
    reminder: Hinder the attack by two steps if the target is level 7 or higher. If you hit, it is stunned until your next recovery of ten minutes or more.
    use: action
    attack:
      stat: intellect
      range: short
    grants:
      on_hit: true
      until: ten minutes
  - name: Penultimate Key
    reminder: Until your next recovery of an hour or more, your rolls to open locks that take a key count as at least 18. Effort does not raise that number.
    use: action
    grants:
      until: hour
  - name: Poison Immunity
    reminder: Until your next recovery of an hour or more, you are immune to poisons of up to level 5. Against stronger ones you have two assets, and your limit on assets rises to three.
    use: action
    grants:
      until: hour
  - name: Reality Spike
    reminder: You fix the spike in place, even in midair. Dislodging it is a Might task of difficulty 6.
    use: action
  - name: Remote Mapper
    reminder: You get a map of what lies along a path 3,000 feet long.
    use: action
  - name: Repair
    reminder: You mend an object of up to level 6. One of a higher level regains 1 or 2 levels.
    use: action
  - name: Sleep Inducer
    reminder: Pick an immediate area within short range, and make an Intellect attack on each creature in it, hindered by two steps against level 7 or higher. Those that you hit sleep until your next recovery of ten minutes or more.
    use: action
    grants:
      until: ten minutes
  - name: Speed Booster
    text: You gain 1 Speed Edge until your next recovery of an hour or more.
    use: action
    grants:
      until: hour
      effects:
        - target: speed edge
          add: 1
  - name: Speed Restorer
    text: You regain 6 Speed.
    use: action
    handler: replenish
    pools: speed
    amount: 6
  - name: Stamina Enhancer
    reminder: You can take one more moderate wound until your next recovery of an hour or more.
    use: action
    grants:
      until: hour
  - name: Summon Creature
    reminder: You summon a random level 6 creature, which attacks the nearest foe until your next recovery of ten minutes or more.
    use: action
    grants:
      until: ten minutes
  - name: Telekinesis Cypher
    aliases: [Telekinesis]
    reminder: Six times before your next recovery of an hour or more, you can move a target in short range with your mind (an impact does 4 damage), or handle something there.
    use: action
    grants:
      until: hour
  - name: Teleporter
    reminder: You teleport yourself, and nobody else, up to 500 feet.
    use: action
  - name: Tiny Size
    text: You shrink until your next recovery of ten minutes or more. You gain 2 Speed Edge, and your Might tasks are hindered by two steps.
    reminder: Your Speed Pool is also 4 larger. When it ends, you take 4 Speed damage.
    use: action
    grants:
      until: ten minutes
      effects:
        - target: speed edge
          add: 2
        - target: ease
          add: -2
          when: might
  - name: Uninterruptible Power Source
    reminder: You power a device of up to level 6 until your next ten-hour recovery.
    use: action
    grants:
      until: ten hours

  # Manifest, advanced
  - name: Corrosive Bomb
    reminder: Pick an immediate area within short range, and make a Speed attack on each creature in it. Each takes 4 damage from corrosion if you hit, or 2 if you miss.
    use: action
  - name: Enhanced Armor
    text: Your blocks are eased by one step until your next recovery of an hour or more.
    reminder: All wounds that you take in that time are one step less severe.
    use: action
    grants:
      until: hour
      effects:
        - target: ease
          add: 1
          when: block
  - name: Enhanced Dodging
    text: Your dodges are eased by one step until your next recovery of an hour or more.
    reminder: When you fail to dodge in that time, the wound is one step less severe.
    use: action
    grants:
      until: hour
      effects:
        - target: ease
          add: 1
          when: dodge
  - name: Fiery Bomb
    reminder: Pick an immediate area within short range, and make a Speed attack on each creature in it. Each takes 4 damage from fire if you hit, or 2 if you miss.
    use: action
  - name: Force Field
    reminder: You create a level 6 cube, sphere, wall or path of force in short range. It lasts until your next recovery of an hour or more.
    use: action
    grants:
      until: hour
  - name: Freezing Bomb
    reminder: Pick an immediate area within short range, and make a Speed attack on each creature in it. Each takes 4 damage from cold if you hit, or 2 if you miss.
    use: action
  - name: Gravity Bomb
    reminder: Pick an immediate area within short range, and make a Speed attack on each creature in it. Each takes 3 damage if you hit, or 1 if you miss. Those that you hit also fall prone, and can take no physical action for a round.
    use: action
  - name: Homing Projectile
    text: You make a Speed attack at long range for 8 damage.
    reminder: If you miss, it tries again, up to four tries in all. Roll the later ones as Speed tasks, and have the GM apply the damage.
    use: action
    attack:
      stat: speed
      range: long
      damage: 8
  - name: Invisibility Cypher
    aliases: [Invisibility]
    reminder: You are invisible until your next recovery of an hour or more. If you do something conspicuous, you can be seen until you take an action to vanish again.
    use: action
    grants:
      until: hour
  - name: Mind Control Cypher
    aliases: [Mind Control]
    text: You make an Intellect attack on a creature in short range.
    reminder: Hinder the attack by two steps if the target is level 7 or higher. If you hit, it obeys you until your next recovery of ten minutes or more or, if it is not sapient, until your next recovery of an hour or more.
    use: action
    attack:
      stat: intellect
      range: short
    grants:
      on_hit: true
      until: ten minutes
  - name: Nullification
    text: Against an effect of level 6 or higher, you make an Intellect attack at long range, hindered by one step.
    reminder: You end an effect in long range. One of up to level 5 needs no roll; any other ends if you hit.
    use: action
    attack:
      stat: intellect
      range: long
      ease: -1
      optional: true
  - name: Phase Changer
    reminder: Until your next recovery of an hour or more, you can pass through solids of up to level 6, but can take no part in physical combat.
    use: action
    grants:
      until: hour
  - name: Phasing Ray
    reminder: You make a 10-foot patch of a structure of up to level 5 passable until your next recovery of an hour or more.
    use: action
    grants:
      until: hour
  - name: Poison Bomb
    reminder: Pick an immediate area within short range, and make a Speed attack on each creature in it. Each takes 4 damage from poison if you hit, or 2 if you miss. It is Might or Speed damage.
    use: action
  - name: Regeneration
    reminder: You regain 1 Pool point each round until your next recovery of an hour or more.
    use: action
    grants:
      until: hour
  - name: Shock Bomb
    reminder: Pick an immediate area within short range, and make a Speed attack on each creature in it. Each takes 4 damage from electricity if you hit, or 2 if you miss.
    use: action
  - name: Shrapnel Bomb
    reminder: Pick an immediate area within short range, and make a Speed attack on each creature in it. Each takes 4 damage from shrapnel if you hit, or 2 if you miss.
    use: action
  - name: Sonic Bomb
    reminder: Pick an immediate area within short range, and make a Speed attack on each creature in it. Each takes 3 damage from sound if you hit, or 1 if you miss. Those that you hit are also deaf until your next recovery of ten minutes or more.
    use: action
    grants:
      until: ten minutes
  - name: Teleporter (Advanced)
    reminder: You teleport yourself, and nobody else, up to 500 miles.
    use: action

  # Manifest, high
  - name: Cluster Bomb
    reminder: You improve a bomb cypher. It reaches to long range, and sets off four more blasts in the next round.
    use: action
  - name: Question
    reminder: Ask the GM one question of up to level 6, and get a general answer. Questions run from level 1, for what could be looked up, to level 7, for the obscure past.
    use: action
  - name: Resurrection
    reminder: You bring back someone who died within the last hour. All their tasks are hindered by one step until their next recovery, and they can take one moderate wound fewer for good. An NPC instead loses 5 maximum health, to no less than 1.
    use: action
  - name: Teleporter (High)
    reminder: You teleport yourself, and nobody else, to anywhere on the planet.
    use: action

  # Manifest, ultra
  - name: Gigantic Bomb
    reminder: You improve a bomb cypher so that it covers a short area.
    use: action
  - name: Incredible Speed
    reminder: You have three extra actions to take before your next recovery of an hour or more, no more than one a turn.
    use: action
    grants:
      until: hour
  - name: Invulnerability Enhancement
    reminder: You ignore all wounds until your next recovery.
    use: action
    grants:
      until: action
  - name: Overpowered Bomb
    reminder: You improve a bomb cypher so that it does 4 more damage.
    use: action
  - name: Penultimate Enhancement
    reminder: Until your next recovery of an hour or more, you have three assets on one task of your choice, and its limit on assets rises to three.
    use: action
    grants:
      until: hour
  - name: Perfection
    reminder: One task of your choice before your next recovery of an hour or more counts as a natural 20.
    use: action
    grants:
      until: hour
  - name: Teleporter (Ultra)
    reminder: You teleport yourself, and nobody else, to anywhere in the galaxy.
    use: action
  - name: Ultimate Enhancement
    text: All your tasks are eased by two steps until your next recovery.
    use: action
    grants:
      until: action
      effects:
        - target: ease
          add: 2
  - name: Ultimate Healing
    reminder: You clear all your wounds.
    use: action

  # Power boost (superheroes)
  - name: Amazing Feat
    reminder: You pull off one stunt that is beyond what your powers can normally do.
  - name: Area Boost
    reminder: For one use, your ability's area is one step larger. One that has a single target covers an immediate area.
  - name: Burst Boost
    reminder: For one use, your ranged ability strikes at everything in immediate range of you, and you have an asset on it.
  - name: Damage Boost
    text: Your next attack does 6 more damage.
    reminder: It counts as two levels of Effort for damage, so an area attack does 4 more instead.
    grants:
      until: roll
      effects:
        - target: damage
          add: 6
          when: attack
  - name: Efficacy Boost
    text: You have two assets on one roll.
    reminder: The roll must be for one of your abilities.
    late: true
    grants:
      until: roll
      effects:
        - target: assets
          add: 2
  - name: Range Boost
    reminder: For one use, your ability's range is one step longer.
  - name: Shift Boost
    reminder: For one round, you have one more power shift in a category that you already have.
  - name: Source Boost
    reminder: For one use, your ability costs 6 points less.
  - name: Split Boost
    reminder: For one use, your ability has twice as many targets or areas.
