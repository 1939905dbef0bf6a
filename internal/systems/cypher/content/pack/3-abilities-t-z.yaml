format: 1
system: cypher

abilities:
  - name: Talons or Claws
    text: Until your next ten-minute recovery, your unarmed attacks do 1 more damage.
    use: enabler
    cost: 1
    pools: might
    grants: {until: ten minutes, effects: {target: damage, add: 1, when: unarmed}}
  - name: Taunting Defense
    text: Bring it to a defense against a melee attack, which is eased. If you are hit, you take an extra minor wound.
    use: enabler
    cost: 2
    pools: intellect
    grants:
      until: roll
      effects: [{target: ease, add: 1, when: [defense, against melee]}, {target: extra wounds, add: 1, when: [defense, against melee]}]
  - name: Team-Up Ally
    text: A level 4 hero joins you as a follower.
    reminder: First succeed at a charm task of difficulty 2. The hero has one origin ability.
    use: lengthy
    summons: {level: 4}
  - name: Technology Expert
    text: Bring it to a task with a device that is not a weapon. The roll counts as at least 9 (12 from tier 3), and 3 more for each level of Effort.
    use: enabler
    grants: {until: roll, effects: [{target: floor, at_least: 9, when: noncombat}, {target: floor, at_least: 12, when: [noncombat, tier 3]}]}
  - name: Telekinesis
    text: Used on a creature in long range, an Intellect roll hinders either its attacks or its defense for a round.
    reminder: The roll can instead move the creature, or snatch what it holds. With no target, you work or move what you could lift, a short distance, for a round.
    use: action
    cost: 2
    pools: intellect
    attack: {stat: intellect, range: long, optional: true}
    on_hit: {until: next turn, effects: {target: ease, add: -1, when: attack}}
    options:
      - {name: Attack}
      - {name: Defense, on_hit: {until: next turn, effects: {target: ease, add: -1, when: defense}}}
      - {name: Move, on_hit: {until: turn, reminder: "It is pushed an immediate distance, or loses what it holds."}}
  - name: Telekinetic Crush
    text: A hindered Intellect attack at up to long range, for 6 damage. It works only on an object, a machine, a construct or the undead.
    use: action
    cost: 4
    pools: intellect
    attack: {stat: intellect, range: long, damage: 6, ease: -1, only: [machine, construct, undead]}
  - name: Telekinetic Throw
    text: An Intellect attack at short range for 6 damage.
    reminder: What you throw takes 6 damage too.
    use: action
    cost: 5
    pools: intellect
    attack: {stat: intellect, range: short, damage: 6}
  - name: Telepathic
    text: It lasts until your next ten-minute recovery.
    reminder: Talk mind to mind with someone willing in long range. With a level of Effort, it lasts until your next ten-hour recovery.
    use: action
    cost: 1
    pools: intellect
    grants: {until: ten minutes}
  - name: Telepathic Bond
    text: A Last action.
    reminder: Link minds with one willing creature. The link reaches 100 miles.
    use: action
    timing: last
    cost: 2
    pools: intellect
  - name: Telepathic Message
    reminder: Send a one-way message to someone on the same planet. A level of Effort reaches across the star system, and three reach across the galaxy.
    use: action
    cost: 2
    pools: intellect
  - name: Telepathic Network
    text: Linking twenty costs 5 Intellect, and each further ten cost 1 more.
    reminder: Link up to ten willing minds, at any range. Linking more takes an action, and lasts until your next ten-minute recovery.
    use: enabler
    pools: intellect
    options:
      - {name: Ten, usual: true}
      - {name: Twenty, cost: 5}
      - {name: Thirty, cost: 6}
      - {name: Forty, cost: 7}
      - {name: Fifty, cost: 8}
  - name: Telepathic Prodigy
    reminder: You can talk mind to mind in long range. With a level of Effort and an Intellect task, read an unwilling mind until your next ten-minute recovery.
    use: enabler
  - name: Terrifying Gaze
    text: An Intellect attack on up to five targets in short range. Each one hit cannot act or move until your next ten-minute recovery. Damage frees a target.
    reminder: So does an attack that misses it, or your leaving its sight.
    use: action
    cost: 6
    pools: intellect
    targets: 5
    attack: {stat: intellect, range: short}
    on_hit: {until: ten minutes, fragile: true, effects: {target: stunned, add: 1}}
  - name: Terrifying Image
    text: An Intellect attack on up to five targets in long range. Each one that you hit makes no attack until your next ten-minute recovery.
    reminder: It flees, and the GM clears this once it is a very long distance away.
    use: action
    cost: 6
    pools: intellect
    targets: 5
    attack: {stat: intellect, range: long}
    on_hit: {until: ten minutes, effects: {target: pacified, add: 1}}
  - name: That Was a Feint
    text: After you miss with your chosen weapon, bring it to a second try at that attack, which takes no action and has an asset.
    use: enabler
    cost: 5
    pools: [might, speed]
    needs: has attacked
    grants: {until: roll, effects: [{target: extra attacks, add: 1, when: attack}, {target: assets, add: 1, when: attack}]}
    suppose: has missed
  - name: The Wild Is on Your Side
    text: Until your next ten-minute recovery, foes are hindered while they are in short range of you.
    reminder: Use it only in the wilderness.
    use: enabler
    cost: 5
    pools: intellect
    grants: {until: ten minutes}
    zone: {around: true, radius: 16, foes: {effects: {target: ease, add: -1}}}
    suppose: wilderness
  - name: Think Fast
    text: Training eases your Intellect defense.
    effects: {target: ease, add: 1, when: [intellect, defense]}
  - name: Throw
    text: Use it after an unarmed hit on a foe of up to your size. The foe is prone until your next turn.
    reminder: It lands 1d20 feet away.
    use: enabler
    cost: 2
    pools: might
    late: true
    on_hit: &thrown {until: next turn, effects: [{target: ease, add: -1, when: against melee}, {target: ease, add: 1, when: against ranged}]}
  - name: Throw Shield
    text: "Throw your shield as a light weapon: an eased Speed attack at short range for 2 damage. With a level of option Effort, a hit hinders the foe for a round."
    reminder: It comes back if you succeed at a Speed task of difficulty 2.
    use: action
    pools: speed
    attack: {stat: speed, range: short, damage: 2, ease: 1}
    upgrades: [{effort: 1, on_hit: {until: next turn, effects: {target: ease, add: -1}}}]
  - name: Throw Weapon
    text: "Throw a light or medium melee weapon: a Speed attack at short range for 4 damage. With a level of option Effort, you can throw a heavy one, for 6."
    reminder: It returns if you succeed at a Speed task of difficulty 3 (4 if it is edged). A heavy throw is a Last action.
    use: action
    cost: 1
    pools: speed
    attack: {stat: speed, range: short, damage: 4}
    upgrades: [{effort: 1, damage: 2}]
  - name: Thunder Crash
    text: A Speed attack at long range for 2 damage. In each later round, use it again on that foe, free, for 1 damage, until it misses.
    use: action
    cost: 2
    pools: intellect
    attack: {stat: speed, range: long, damage: 2, sustain: 1}
  - name: Total Awareness
    text: When you pay for Effort on initiative or perception, you get two more levels free.
    effects:
      - {target: free effort, add: 2, when: [initiative, with effort]}
      - {target: free effort, add: 2, when: with effort, unless: initiative, skills: Perception}
  - name: Totally Chill
    text: Your ten-minute recovery takes only an action.
    reminder: Your one-hour recovery takes ten minutes.
    effects: {target: quick rest, add: 1}
  - name: Tough
    text: One more minor wound.
    effects: {target: minor wounds, add: 1}
  - name: Tower of Will
    text: Your Intellect Pool is 3 higher, and you have an asset on Intellect defense.
    effects: [{target: intellect, add: 3}, {target: assets, add: 1, when: [intellect, defense]}]
  - name: Towering Strike
    text: Your next Might attack does 4 more damage, and 1 more for each step that you have grown in size. A recovery renews it.
    use: enabler
    cost: 3
    pools: might
    once_per: action
    grants: {until: roll, effects: {target: damage, add: 4, when: [attack, might]}, per_size: {target: damage, add: 1, when: [attack, might]}}
  - name: Towering Throw
    text: Use it after an unarmed hit on a foe of up to your size. The foe is prone until your next turn. The hit does 1 more damage for each step that you have grown in size.
    reminder: It lands 1d20 feet away, and 1d6 feet farther for each of those steps.
    use: enabler
    cost: 2
    pools: might
    late: true
    on_hit: *thrown
    grants: {until: roll, effects: {target: damage, add: 0, when: unarmed}, per_size: {target: damage, add: 1, when: unarmed}}
  - name: Tribulation
    text: As a Last action, make an Intellect attack on up to five targets in short range. Each one hit, if it is of level 2 or less, loses its next turn. Each level of Effort can raise that level by 1. It works only on undead, demons and spirits.
    reminder: They can flee in place of losing the turn, and a level of Effort can let you dictate their action.
    use: action
    timing: last
    cost: 1
    pools: intellect
    targets: 5
    per_effort: {level: 1}
    attack: {stat: intellect, range: short, only: [undead, demon, spirit]}
    on_hit: {until: next turn, level: 2, effects: {target: stunned, add: 1}}
  - name: True Necromancy
    text: Raise a level 5 undead follower until your next one-hour recovery. Each further body costs 3 more Intellect.
    reminder: It takes a body in short range.
    use: action
    cost: 8
    pools: intellect
    summons: {level: 5, until: hour, tags: undead, further: 3}
  - name: Twisting the Knife
    text: Bring it to a melee attack on a foe that you have already hit. The attack is eased so far that it hits with no roll. No Effort can go into its damage.
    use: enabler
    cost: 4
    pools: speed
    grants: {until: roll, effects: [{target: ease, add: 20, when: [attack, melee]}, {target: effort damage, add: -3, when: [attack, melee]}]}
    suppose: hurt foe
  - name: Unbalancing Strike
    text: Bring it to a melee attack, which is eased by two steps. A hit hinders the foe until your next turn.
    use: enabler
    cost: 4
    pools: speed
    grants: {until: roll, effects: {target: ease, add: 2, when: [attack, melee]}}
    on_hit: {until: next turn, effects: {target: ease, add: -1}}
  - name: Unbelievable Transformation
    text: As a Last action, change your shape to disguise yourself. Until you stop, you have two assets on disguise.
    use: action
    timing: last
    grants: {effects: {target: assets, add: 2, skills: Disguise}}
  - name: Uncanny Flight
    text: You can move a short distance and act without being hindered for it.
    reminder: That move is flight. You can also fly a long distance as your action.
    effects: {target: swiftness, add: 1}
    suppose: aloft
  - name: Understand Beast
    text: A Last action.
    reminder: Learn the level and abilities of a nonhuman creature in immediate range.
    use: action
    timing: last
    cost: 2
    pools: intellect
  - name: Underworld Contacts
    reminder: You have contacts among criminals.
  - name: Unearth Evil
    reminder: Spend from an hour to a day to map the undead, demons and their kin within 10 miles. With two levels of Effort, track them until your next one-hour recovery.
    use: lengthy
    cost: 4
    pools: intellect
  - name: Unmovable
    reminder: You resist being knocked down or moved against your will.
    use: enabler
    cost: 3
    pools: might
    suppose: shake off
    ends: [Knocked Down, Prone]
  - name: Untamed Recovery
    text: One more one-action recovery each day.
    effects: {target: action recoveries, add: 1}
  - name: Untouchable
    text: Until your next ten-minute recovery, you take no wound, except from a failed Intellect defense.
    reminder: Nothing physical can affect you, and you can affect nothing physical. Harm that is not physical still wounds you.
    use: action
    cost: 6
    pools: intellect
    grants: {until: ten minutes, effects: {target: wound steps, add: 3, unless: intellect}}
    suppose: near death
  - name: Unyielding Shield
    text: "Strike with your shield or throw it, as a light weapon: an eased Speed or Might attack at up to short range for 2 damage. Your shield survives a major wound, though you lose a turn, and its wounds clear at each recovery."
    reminder: Might is only for melee. Thrown, it returns if you succeed at a Speed task of difficulty 2.
    use: action
    attack: {stat: speed, or: might, range: short, damage: 2, ease: 1}
    effects: {target: lasting shield, add: 1}
  - name: Up to Speed
    reminder: After three actions spent moving, you can travel at 200 miles an hour for ten minutes. Then you must take a recovery. Only in fantastic genres.
    use: enabler
  - name: Use Senses of Others
    text: An Intellect attack at long range, if the creature is unwilling.
    reminder: You borrow the senses of a creature in long range until your next ten-minute recovery.
    use: action
    cost: 4
    pools: intellect
    attack: {stat: intellect, range: long, optional: true}
  - name: Use the Force
    text: Bring it to a noncombat task, for an asset. A recovery renews it.
    use: enabler
    cost: 2
    pools: intellect
    once_per: action
    grants: {until: roll, effects: {target: assets, add: 1, when: noncombat}}
  - name: Using the Environment
    text: Until your next ten-minute recovery, you have an asset on melee attacks, and cover eases your blocks and dodges.
    reminder: You also ignore obstacles.
    use: enabler
    cost: 4
    pools: intellect
    grants:
      until: ten minutes
      effects: [{target: assets, add: 1, when: [attack, melee]}, {target: ease, add: 1, when: block}, {target: ease, add: 1, when: dodge}]
  - name: Vindictive Performance
    text: An Intellect attack at short range for 6 damage that ignores Armor. A hit also costs the foe its next turn.
    reminder: The performance may take more than one action.
    use: action
    cost: 5
    pools: intellect
    attack: {stat: intellect, range: short, damage: 6, ignores_armor: true}
    on_hit: {until: next turn, effects: {target: stunned, add: 1}}
  - name: Walk Through Walls
    text: A Last action.
    reminder: Pass through a barrier of up to level 5, at 1 foot a round. You cannot pass through energy. Each level of Effort raises the level limit by 1.
    use: action
    timing: last
    cost: 2
    pools: intellect
    suppose: [jump, through walls]
    metres: 4
  - name: Wall of Bones
    text: Raise a wall of four squares until your next ten-minute recovery. It does 5 damage to anyone else who starts a turn in immediate range of it, and 10 to whoever goes through.
    reminder: The wall is level 5.
    use: action
    cost: 5
    pools: intellect
    grants: {until: ten minutes}
    zone: {range: short, length: 8, radius: 4, damage: 5, crossing: 10}
  - name: Wall of Lightning
    text: Raise a wall of six squares until your next ten-minute recovery. It does 10 damage to anyone else who starts a turn in immediate range of it, and 20 to whoever goes through.
    reminder: The wall is level 7.
    use: action
    cost: 8
    pools: intellect
    grants: {until: ten minutes}
    zone: {range: short, length: 12, radius: 4, damage: 10, crossing: 20}
  - name: Warm Air
    text: It needs your Shroud of Flame.
    reminder: Your falls count as 10 feet shorter.
    use: enabler
    needs: transformed
  - name: Wasteland Healer
    text: Bring it to a treatment, which then heals two wounds of that severity.
    reminder: You need a healing kit. You can instead treat one in half the time.
    use: enabler
    cost: 2
    pools: intellect
    grants: {until: roll, effects: {target: treated, add: 1}}
  - name: Weapon Master
    repeatable: true
    text: Choose a kind of weapon. You use it freely, and it does 1 more damage. You can take this again for another kind. You are trained in crafting that kind.
    options:
      - {name: Light Bashing, effects: {target: damage, add: 1, when: [light weapon, armed, melee], unless: bladed, group: mastery}}
      - {name: Light Bladed, effects: {target: damage, add: 1, when: [light weapon, bladed], group: mastery}}
      - {name: Light Ranged, effects: {target: damage, add: 1, when: [light weapon, ranged], unless: bladed, group: mastery}}
      - name: Medium Bashing
        effects:
          - {target: damage, add: 1, when: [medium weapon, armed, melee], unless: bladed, group: mastery}
          - {target: free use, add: 1, when: [medium weapon, armed, melee], unless: bladed}
      - name: Medium Bladed
        effects:
          - {target: damage, add: 1, when: [medium weapon, bladed], group: mastery}
          - {target: free use, add: 1, when: [medium weapon, bladed]}
      - name: Medium Ranged
        effects:
          - {target: damage, add: 1, when: [medium weapon, ranged], unless: bladed, group: mastery}
          - {target: free use, add: 1, when: [medium weapon, ranged], unless: bladed}
      - name: Heavy Bashing
        effects:
          - {target: damage, add: 1, when: [heavy weapon, armed, melee], unless: bladed, group: mastery}
          - {target: free use, add: 1, when: [heavy weapon, armed, melee], unless: bladed}
      - name: Heavy Bladed
        effects:
          - {target: damage, add: 1, when: [heavy weapon, bladed], group: mastery}
          - {target: free use, add: 1, when: [heavy weapon, bladed]}
      - name: Heavy Ranged
        effects:
          - {target: damage, add: 1, when: [heavy weapon, ranged], unless: bladed, group: mastery}
          - {target: free use, add: 1, when: [heavy weapon, ranged], unless: bladed}
  - name: Weapon Switch
    text: Your next attack is eased by two steps. A recovery renews it.
    reminder: First swap weapons, as an extra action.
    use: enabler
    once_per: action
    grants: {until: roll, effects: {target: ease, add: 2, when: attack}}
  - name: Weaponization
    text: Bring it to an attack with your built-in weapon, which training eases.
    reminder: You have a built-in light or medium weapon (a gun holds 10 shots), or else a built-in set of tools.
    use: enabler
    grants: {until: roll, effects: {target: ease, add: 1, when: armed, unless: heavy weapon}}
  - name: Weave an Iron Wall
    text: Until your next turn, you make a barrier across an immediate distance. Whoever crosses it takes 10 damage.
    reminder: You can attack such a foe as an extra action, to push it back. Use it again each round to keep it up.
    use: action
    cost: 5
    pools: [might, speed]
    grants: {until: next turn}
    zone: {length: 4, crossing: 10}
  - name: When the Deal Bombs
    text: Use it on the first hit from a creature that you won over in the last day, even after the roll. The wound is one step less severe, and from tier 3 you take none.
    use: enabler
    late: true
    grants: {until: roll, effects: [{target: wound steps, add: 1, when: defense}, {target: wound steps, add: 2, when: [defense, tier 3]}]}
    suppose: won over
  - name: Wider Use
    text: You start with one tier 2 ability of your focus too.
    early_tier: 2
  - name: Wild Affinity
    reminder: Wild animals do not attack you unless provoked.
  - name: Wild Camouflage
    text: Until your next ten-minute recovery, you have two assets on dodges and stealth.
    reminder: It works only in the wilderness. Stop it if you do something conspicuous.
    use: action
    cost: 4
    pools: intellect
    grants: {until: ten minutes, effects: [{target: assets, add: 2, when: dodge}, {target: assets, add: 2, skills: Stealth}]}
    suppose: [wilderness, near death]
  - name: Wilderness Awareness
    reminder: Ask the GM one question about the wilderness within a mile.
    use: action
    cost: 4
    pools: intellect
  - name: Wilderness Encouragement
    text: You or an ally clears a moderate wound.
    reminder: They must be in short range, and can take a bonus one-action recovery instead. Nobody can benefit again until they take a recovery of their own.
    use: action
    cost: 3
    pools: intellect
    to: anyone
    heals: {clears: {moderate: 1}}
  - name: Wilderness Experience
    text: Bring it to a defense against poison, even after the roll. The defense is eased, and the wound is one step less severe.
    reminder: You can forage for food, are immune to natural disease, and suffer no penalties for terrain or weather.
    use: enabler
    late: true
    grants: {until: roll, effects: [{target: ease, add: 1, when: defense, unless: [block, dodge]}, {target: wound steps, add: 1, unless: [block, dodge]}]}
    against: poison
  - name: Wilderness Survival
    reminder: Ten minutes and an outdoor survival task of difficulty 2 find shelter, fire or food for you and five more.
    use: lengthy
  - name: Will of a Leader
    text: After a minute, you and the allies that you name gain 1 Edge in a stat that you choose. Each keeps it until their own next one-hour recovery.
    reminder: They must be in immediate range.
    use: lengthy
    cost: 9
    pools: intellect
    grants: {until: hour, own: true}
    options:
      - {name: Might, effects: {target: might edge, add: 1}}
      - {name: Speed, effects: {target: speed edge, add: 1}}
      - {name: Intellect, effects: {target: intellect edge, add: 1}}
    to: anyone
    targets: 10
  - name: Willing Sacrifice
    text: Wounds from attacks that you draw to yourself or take for someone are one step less severe.
    reminder: You can take several attacks a round for the one person you guard.
    effects: {target: wound steps, add: 1, when: interposed}
  - name: Wings
    reminder: You can fly a long distance each round, with one passenger (three if you are in a bigger shape). This can also be used as an enabler.
    use: action
    cost: 4
    pools: might
    suppose: jump
    metres: 30
  - name: Wings of Fire
    text: It needs your Shroud of Flame, and lasts until your next ten-minute recovery.
    reminder: You can fly 20 feet and take an extra action that is not a move.
    use: action
    cost: 4
    pools: intellect
    needs: transformed
    grants: {until: ten minutes}
    suppose: aloft
  - name: Winning Smile
    text: Until your next ten-minute recovery, your rolls to charm or persuade count as at least 9, and 3 more for each level of Effort. Bring it to any other roll to influence someone, for the same.
    use: action
    cost: 2
    pools: intellect
    grants:
      until: ten minutes
      effects: {target: floor, at_least: 9, skills: [Charm, Persuasion]}
      brought: {effects: {target: floor, at_least: 9, when: noncombat}}
  - name: Winter Gauntlets
    text: Bring it to an attack with cold. Frost Bolt does 3 more damage. Any hit hinders the foe and stops it from moving, until your next ten-minute recovery.
    reminder: The foe can free itself by spending an action.
    use: enabler
    grants: {until: roll}
    options: [{name: Frost Bolt, effects: {target: damage, add: 3, when: power}}, {name: Other Cold}]
    on_hit: &gripped {until: ten minutes, effects: [{target: ease, add: -1}, {target: rooted, add: 1}]}
  - name: Winter's Grip
    text: An Intellect attack at short range. A hit hinders the foe and stops it from moving, until your next ten-minute recovery. By touch, with Ice Armor up, the attack is eased and does 2 damage. Each level of damage Effort does 3 damage.
    reminder: The foe can free itself by spending an action.
    use: action
    cost: 3
    pools: intellect
    attack: {stat: intellect, range: short, effort_damage: 3}
    grants: {until: roll}
    options:
      - {name: At Range}
      - name: By Touch
        effects: [{target: ease, add: 1, when: power}, {target: damage, add: 2, when: power}, {target: range, add: -1, when: power}]
    on_hit: *gripped
  - name: Wireless Interface
    text: It lasts until your next ten-minute recovery.
    reminder: Link to machines in short range. Tasks with them take half the time, and an action becomes a First action. A level of Effort makes it last until your next one-hour recovery, or adds a step of range.
    use: action
    cost: 1
    pools: intellect
    grants: {until: ten minutes}
  - name: Wizard's Cunning
    text: A Last action. Used on a foe in short range, it is an Intellect attack for 2 damage.
    reminder: Its rolls use magic lore. You can instead identify magic in short range, dispel it against its level, or play a lesser trick.
    use: action
    timing: last
    cost: 2
    pools: intellect
    attack: {stat: intellect, range: short, damage: 2, optional: true}
  - name: Word of Death
    text: An Intellect attack at short range for 10 damage.
    use: action
    cost: 6
    pools: intellect
    attack: {stat: intellect, range: short, damage: 10}
  - name: Wounded Fury
    text: With three moderate wounds or a major one, one attack a round gets a free level of Effort (two from tier 3).
    use: enabler
    needs: badly hurt
    once_per: next turn
    grants: {until: roll, effects: [{target: free effort, add: 1, when: attack}, {target: free effort, add: 1, when: [attack, tier 3]}]}
  - name: Wounded Fury II
    text: With three moderate wounds or a major one, one attack a round gets a free level of Effort (two from tier 3).
    reminder: The fury lasts until your next ten-minute recovery.
    use: enabler
    once_per: next turn
    needs: badly hurt
    grants: {until: roll, effects: [{target: free effort, add: 1, when: attack}, {target: free effort, add: 1, when: [attack, tier 3]}]}
  - name: Wounded Fury III
    text: With three moderate wounds or a major one, one attack a round gets two free levels of Effort.
    reminder: The fury lasts until your next ten-minute recovery.
    use: enabler
    once_per: next turn
    needs: badly hurt
    grants: {until: roll, effects: {target: free effort, add: 2, when: attack}}
  - name: Wraith Cloak
    text: Until your next ten-minute recovery, your stealth is eased, and whoever attacks you in melee takes 4 damage.
    use: enabler
    cost: 4
    pools: intellect
    grants: {until: ten minutes, effects: [{target: ease, add: 1, skills: Stealth}, {target: thorns, add: 4}]}
