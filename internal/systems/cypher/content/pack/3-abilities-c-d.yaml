format: 1
system: cypher

abilities:
  - name: Call the Storm
    text: Until your next ten-minute recovery, you can use it on a foe in very long range, as an action that costs nothing, for 4 damage.
    reminder: Calling the storm takes three actions.
    use: action
    cost: 7
    pools: intellect
    grants: {until: ten minutes}
    attack: {stat: intellect, range: very long, damage: 4, lasting: true}
  - name: Call Upon the Beast
    text: Bring it to an intimidation roll outside your beast form, for a free level of Effort.
    use: enabler
    cost: 1
    pools: intellect
    grants: {until: roll, effects: {target: free effort, add: 1, skills: Intimidation, unless: transformed}}
  - name: Calm
    text: An Intellect attack. A hit keeps the foe from attacking for a round.
    reminder: It must be alive. For a character who Leads, the GM may waive the roll.
    use: action
    cost: 3
    pools: intellect
    attack: {stat: intellect, range: short}
    on_hit: {until: next turn, effects: {target: pacified, add: 1}}
  - name: Captivate or Inspire
    text: The NPCs that you name count as one level higher in rolls and in the damage that they do, until your next one-hour recovery.
    reminder: You can hold the attention of NPCs instead.
    use: action
    attack: {stat: intellect, range: long, area: true, automatic: true, optional: true}
    on_hit: {until: hour, effects: [{target: ease, add: 1}, {target: damage, add: 1}]}
    suppose: for a follower
  - name: Careful Shot
    text: You can pay with Intellect for Effort that all goes to ranged damage.
    effects: {target: aim with intellect, add: 1, when: [ranged, speed]}
  - name: Cast Illusion
    reminder: Your illusions reach to short range, not just immediate range.
  - name: Charm Machine
    text: An Intellect attack on an unthinking machine in immediate range.
    reminder: After a hit, and until your next ten-minute recovery, half of its attempts to harm you fail.
    use: action
    cost: 2
    pools: intellect
    attack: {stat: intellect, only: [machine]}
    on_hit: {until: ten minutes, reminder: Half of its attempts to harm whoever charmed it fail.}
    suppose: half fail
  - name: Closed Loop Body
    reminder: You need no food or air, and neither vacuum nor climate harms you.
  - name: Coaxing Power
    text: A machine counts as one level higher in rolls and in the damage that it does, until your next one-hour recovery.
    reminder: For a machine that is not in the scene, use it with no target.
    use: action
    cost: 2
    pools: intellect
    suppose: for a follower
    attack: {stat: intellect, automatic: true, optional: true, only: [machine]}
    on_hit: {until: hour, effects: [{target: ease, add: 1}, {target: damage, add: 1}]}
  - name: Cold Burst
    text: An Intellect attack on everyone in a burst out to short range, for 5 damage, or 1 on a miss. Effort for damage adds 2 a level.
    use: action
    cost: 5
    pools: intellect
    attack: {stat: intellect, range: short, damage: 5, miss: 1, area: true, radius: 16, around: true}
  - name: Colossal
    text: When you Enlarge, pay 7 more Might to grow to 60 feet. In all, you then have 2 more Might Edge, can take three more moderate wounds and two more major ones, and do 9 damage unarmed. Bring it to a task where size helps, for two assets. Your unarmed attacks cover an immediate area, and falling prone gives you a moderate wound. You can dodge only a large foe. Edge comes off this and Enlarge only once.
    reminder: Getting up is a Last action.
    use: enabler
    cost: 7
    pools: might
    grants:
      until: action
      effects:
        - {target: might edge, add: 1, when: transformed, group: size}
        - {target: moderate wounds, add: 2, when: transformed, group: size}
        - {target: major wounds, add: 2, when: transformed, group: size}
        - {target: damage, add: 5, when: [unarmed, transformed], group: size}
        - {target: size, at_least: 5}
        - {target: wider, at_least: 1, when: unarmed}
        - {target: topples, add: 1}
        - {target: ease, add: -20, when: dodge, unless: large foe}
      brought: {effects: {target: assets, add: 2, when: noncombat, group: size}}
    during: Enlarge
    joins: true
  - name: Combat Enhancement
    text: Your next initiative roll counts as at least 15 (18 from tier 3), and 3 more for each level of Effort.
    use: enabler
    cost: 2
    pools: [speed, intellect]
    grants: {until: roll, effects: [{target: floor, at_least: 15, when: initiative}, {target: floor, at_least: 18, when: [initiative, tier 3]}]}
  - name: Combat Prowess
    text: Choose melee weapons or ranged weapons. Your attacks with them do 1 more damage.
    options:
      - {name: Melee, effects: {target: damage, add: 1, when: [melee, armed]}}
      - {name: Ranged, effects: {target: damage, add: 1, when: [ranged, armed]}}
  - name: Command Metal
    text: An Intellect attack with metal at short range, for 7 damage.
    reminder: You can instead, as a Last action, reshape metal of up to your own mass within short range.
    use: action
    cost: 5
    pools: intellect
    attack: {stat: intellect, range: short, damage: 7, optional: true}
  - name: Communication
    reminder: Exchange simple ideas with a creature that cannot speak.
    use: action
    cost: 2
    pools: intellect
  - name: Compile Robotic Offense
    text: Bring it to an attack on a machine. It becomes a Last action, and gains an asset.
    use: enabler
    timing: last
    grants: {until: roll, effects: {target: assets, add: 1, when: [attack, machine foe]}}
  - name: Concealed Carry
    text: Bring it to a task with a one-handed gun. Hiding the gun is eased by two steps, a trick gains an asset, and using tricks to impress or intimidate is eased.
    reminder: You can draw the gun as an extra action.
    use: enabler
    grants: {until: roll}
    options:
      - {name: Hide, effects: {target: ease, add: 2, when: noncombat}}
      - {name: Trick, effects: {target: assets, add: 1, when: noncombat}}
      - {name: Impress, effects: {target: ease, add: 1, when: noncombat}}
  - name: Concussive Force
    text: An Intellect attack on everyone within a short distance of a spot in long range, for 5 damage, or 1 on a miss.
    reminder: Only in a setting with magic.
    use: action
    cost: 7
    pools: intellect
    attack: {stat: intellect, range: long, damage: 5, miss: 1, area: true, radius: 16}
  - name: Confusion Ray
    text: An Intellect attack at short range, for 1 damage that ignores Armor. A hit hinders the foe until your next turn.
    use: action
    cost: 2
    pools: intellect
    attack: {stat: intellect, range: short, damage: 1, ignores_armor: true}
    on_hit: {until: next turn, effects: {target: ease, add: -1}}
  - name: Conjure Supernatural Creature
    text: A level 5 angel, demon or elemental appears until your next ten-minute recovery. It obeys you only if you apply a level of Effort.
    use: action
    cost: 7
    pools: intellect
    summons: {level: 5, until: ten minutes, tags: spirit, wild: true}
  - name: Connected
    reminder: You turn out to know a level 2 contact here (two from tier 3). Each level of Effort adds 1 to the level. You can do this again in a new place, or after a month.
    use: enabler
    cost: 2
    pools: intellect
  - name: Connected Knowledge
    reminder: As a Last action, make an Intellect task to ask the GM one question. The difficulty is 0 for public knowledge, 3 for a technical secret, and 5 or more for something very secret.
    use: action
    timing: last
    cost: 1
    pools: intellect
  - name: Constrict
    text: Bring it to a melee attack in beast form. It becomes a Last action, and does 2 less damage. A hit grabs the foe, which is hindered. You can then Squeeze it.
    reminder: The GM clears it when you let go.
    use: enabler
    timing: last
    needs: transformed
    grants: {until: roll, effects: {target: damage, add: -2, when: melee}}
    on_hit: {effects: {target: ease, add: -1}}
  - name: Control Electric Device
    text: An Intellect attack on a device in long range. The roll counts as at least 12 (15 from tier 3), and 3 more for each level of Effort.
    reminder: You control it or short it out.
    use: action
    cost: 2
    pools: intellect
    attack: {stat: intellect, range: long}
    grants: {until: roll, effects: [{target: floor, at_least: 12, when: power}, {target: floor, at_least: 15, when: [power, tier 3]}]}
  - name: Control the Savage
    text: An Intellect attack on a calm beast in short range. After a hit, it cannot attack the party.
    reminder: On a hit, you control it for as long as you spend your actions on it.
    use: action
    cost: 6
    pools: intellect
    attack: {stat: intellect, range: short, only: [animal]}
    on_hit: {until: action, effects: {target: controlled, add: 1}}
  - name: Controlled Change
    reminder: On any night, succeed at an Intellect task of difficulty 4 to take your Beast Form.
    use: action
  - name: Convenient Device
    text: It costs Intellect equal to the level of the effect.
    reminder: Produce a device that removes one condition within immediate range.
    use: action
    pools: intellect
    grants: {until: turn}
    options:
      - {name: Level 1, cost: 1}
      - {name: Level 2, cost: 2}
      - {name: Level 3, cost: 3}
      - {name: Level 4, cost: 4}
      - {name: Level 5, cost: 5}
      - {name: Level 6, cost: 6}
      - {name: Level 7, cost: 7}
      - {name: Level 8, cost: 8}
      - {name: Level 9, cost: 9}
      - {name: Level 10, cost: 10}
    suppose: shake off
  - name: Cool Water
    reminder: Make a day's drinking water for five people.
    use: action
    cost: 1
    pools: intellect
  - name: Craft Device
    reminder: An hour and an engineering task of difficulty 3 build a device with a low-power manifest effect. It depletes on a 1 on a d6, and is outside your cypher limit. From tier 3, a level of Effort makes it medium-power. At tier 6, two make it advanced.
    use: lengthy
    cost: 5
    pools: intellect
    makes: [{table: low}, {table: medium, tier: 3}, {table: advanced, tier: 6}]
  - name: Craft Metal
    text: Bring it to a roll to craft with metal, for an asset. You need no heat.
    use: enabler
    grants: {until: roll, effects: {target: assets, add: 1, skills: Crafting}}
  - name: Cybernetic Alacrity
    text: Bring it to a noncombat Speed task that you pay Effort for. It gets one more level free.
    reminder: You can leave it off and take a minor effect instead.
    use: enabler
    grants: {until: roll, effects: {target: free effort, add: 1, when: [speed, noncombat, with effort]}}
  - name: Cypher Use
    text: You can have one more cypher.
    effects: {target: cypher limit, add: 1}
    repeatable: true
  - name: Damage Dealer
    text: Your attacks with firearms do 3 more damage.
    effects: {target: damage, add: 3, when: firearm}
  - name: Damage Dealer II
    repeatable: true
    text: Choose a kind of weapon, which does 3 more damage. You can take this again, for the same kind or another.
    reminder: It is only for one weapon of that kind, and for none more than twice.
    options:
      - {name: Unarmed, effects: {target: damage, add: 3, when: unarmed}}
      - {name: Light Bashing, effects: {target: damage, add: 3, when: [light weapon, armed, melee], unless: bladed}}
      - {name: Light Bladed, effects: {target: damage, add: 3, when: [light weapon, bladed]}}
      - {name: Light Ranged, effects: {target: damage, add: 3, when: [light weapon, ranged], unless: bladed}}
      - {name: Medium Bashing, effects: {target: damage, add: 3, when: [medium weapon, armed, melee], unless: bladed}}
      - {name: Medium Bladed, effects: {target: damage, add: 3, when: [medium weapon, bladed]}}
      - {name: Medium Ranged, effects: {target: damage, add: 3, when: [medium weapon, ranged], unless: bladed}}
      - {name: Heavy Bashing, effects: {target: damage, add: 3, when: [heavy weapon, armed, melee], unless: bladed}}
      - {name: Heavy Bladed, effects: {target: damage, add: 3, when: [heavy weapon, bladed]}}
      - {name: Heavy Ranged, effects: {target: damage, add: 3, when: [heavy weapon, ranged], unless: bladed}}
  - name: Danger Instinct
    text: Bring it to your defense when you are surprised. The roll is eased.
    reminder: First you move an immediate distance, which may take you out of harm's way.
    use: enabler
    cost: 3
    pools: speed
    grants: {until: roll, effects: {target: ease, add: 1, when: defense}}
    suppose: surprised
  - name: Dashing Defense
    text: Bring it to a dodge while you hold a light or medium weapon. If the dodge fails, you still roll to block. It does not work against a large foe.
    use: enabler
    late: true
    grants: {until: roll, effects: {target: second defense, add: 1, when: dodge, unless: large foe}}
  - name: Data Processor
    text: Be trained in one noncombat skill that you lack, until your next ten-minute recovery. Each level of Effort adds another.
    reminder: Without Action Processor, they must be Intellect skills.
    use: action
    cost: 1
    pools: intellect
    handler: train for the day
    grants: {until: ten minutes}
    per_effort: {skills: 1}
    options:
      - {name: Intellect Skills, usual: true}
      - {name: Any Skills, cost: 4, has: Action Processor, combat: true}
  - name: Deafening Bolt
    text: An Intellect attack at long range for 5 damage. A hit hinders the foe's defense until your next ten-minute recovery.
    reminder: It is deaf for that time too.
    use: action
    cost: 3
    pools: intellect
    attack: {stat: intellect, range: long, damage: 5}
    on_hit: {until: ten minutes, effects: {target: ease, add: -1, when: defense}}
  - name: Deep Reserves
    text: As an action, move 1 point from one Pool to another. You can do so six times between ten-hour recoveries.
    use: action
    once_per: ten hours
    times: 6
    cost: 1
    pools: [might, speed, intellect]
    no_edge: true
    heals: {points: 1}
  - name: Defend and Respond
    text: Once a turn, after you block or dodge, make a melee attack in return.
    use: enabler
    cost: 3
    pools: [might, speed]
    needs: defended
    once_per: turn
    grants: {until: roll, effects: {target: counterattack, add: 1, when: [attack, melee]}}
  - name: Defensive Cybernetics
    text: Rally from a minor or moderate wound at no cost. A recovery renews this.
    use: action
    once_per: action
    heals: {clears: {minor: 1, moderate: 1}}
  - name: Defensive Phasing
    text: An asset on dodging until your next ten-minute recovery.
    use: action
    cost: 2
    pools: [intellect, speed]
    grants: {until: ten minutes, effects: {target: assets, add: 1, when: dodge}}
  - name: Defensive Precognition
    text: Until your next ten-minute recovery, your dodges of ranged attacks succeed with no roll. After each, all but your defense is hindered until your next turn ends.
    use: action
    cost: 4
    pools: intellect
    grants: {until: ten minutes, backlash: Shot At, effects: {target: ease, add: 20, when: [dodge, against ranged]}}
  - name: Deflect Attacks
    text: Until your next ten-minute recovery, your defense against ranged attacks is eased so far that it succeeds with no roll. After each, all but your defense is hindered until your next turn ends.
    reminder: It works only on projectiles.
    use: action
    cost: 4
    pools: intellect
    grants: {until: ten minutes, effects: {target: ease, add: 20, when: [defense, against ranged]}, backlash: Shot At}
  - name: Defuse Situation
    text: With no roll of its own, keep a foe from attacking for a round.
    reminder: First succeed at an interaction task against it, as part of the same action. If you fail, use this with no target.
    use: action
    cost: 4
    pools: intellect
    attack: {stat: intellect, range: short, automatic: true, optional: true}
    on_hit: {until: next turn, effects: {target: pacified, add: 1}}
  - name: Desperate Defense
    text: With a moderate or major wound, gain 1 Speed Edge and two assets to block and dodge, but spend no Intellect. Stop while still wounded, and it takes a recovery to start again.
    use: enabler
    needs: wounded
    grants: {locks: true, effects: [{target: speed edge, add: 1}, {target: assets, add: 2, when: defense}, {target: no intellect, add: 1}]}
  - name: Desperate Feat
    text: While you have a moderate or major wound, gain 1 Edge in a Pool of your choice.
    use: enabler
    needs: wounded
    grants: {}
    options:
      - {name: Might, effects: {target: might edge, add: 1, when: wounded}}
      - {name: Speed, effects: {target: speed edge, add: 1, when: wounded}}
      - {name: Intellect, effects: {target: intellect edge, add: 1, when: wounded}}
  - name: Desperate Flame
    text: With three moderate wounds or a major one, bring it to one fire attack a round, for two free levels of Effort.
    reminder: Once started, it lasts until your next ten-minute recovery.
    use: enabler
    needs: badly hurt
    once_per: next turn
    grants: {until: roll, effects: {target: free effort, add: 2, when: attack}}
  - name: Despite My Wounds
    text: With two or more moderate wounds, or a major one, you get one free reroll each round.
    effects: {target: rerolls, add: 1, when: very wounded}
  - name: Detect Traps
    text: Until your next ten-minute recovery, bring it to a perception roll to find traps, which counts as at least 9 (12 from tier 3), and 3 more for each level of Effort.
    use: action
    cost: 2
    pools: [speed, intellect]
    grants:
      until: ten minutes
      brought: {effects: [{target: floor, at_least: 9, skills: Perception}, {target: floor, at_least: 12, when: tier 3, skills: Perception}]}
  - name: Determination
    text: Bring it to a retry, for a free level of Effort on top of the level that a retry requires. A recovery renews it.
    use: enabler
    once_per: action
    grants: {until: roll, effects: {target: free effort, add: 1, when: [retry, with effort]}}
  - name: Device Insight
    reminder: Ask the GM one question about an unfamiliar device.
    use: action
    cost: 3
    pools: intellect
  - name: Diamagnetism
    reminder: Within short range, your magnetic powers work on things that are not metal.
  - name: Dirty Fighter
    text: A Speed attack at long range. A hit hinders the foe's attacks and defense until your next ten-minute recovery.
    use: action
    cost: 2
    pools: speed
    attack: {stat: speed, range: long}
    on_hit: {until: ten minutes, effects: [{target: ease, add: -1, when: attack}, {target: ease, add: -1, when: defense}]}
  - name: Dirty Trick
    text: An Intellect attack that takes no action. A hit eases your melee attack on that foe this turn. Each earlier try in the fight hinders it by a step.
    reminder: It can hide some other act instead.
    use: enabler
    cost: 1
    pools: intellect
    attack: {stat: intellect, wears: 1}
    grants: {on_hit: true, until: turn, effects: {target: ease, add: 1, when: [melee, marked foe]}}
  - name: Disable Mechanism
    text: An Intellect attack on a machine that you touch. Choose what a hit does. Until your next ten-minute recovery it is hindered, or slowed, or its wounds are one step less severe (minor at least). Or else it loses a round. A level of option Effort reaches anything in sight.
    reminder: Slowed, it moves at half speed. Two levels reach it through a network.
    use: action
    cost: 3
    pools: intellect
    attack: {stat: intellect, only: [machine]}
    on_hit: {until: ten minutes, effects: {target: ease, add: -1}}
    grants: {until: roll, per_effort: {target: range, add: 3}}
    options:
      - {name: Hinder, usual: true}
      - {name: Slow, on_hit: {until: ten minutes}}
      - {name: Stall, on_hit: {until: next turn, effects: {target: stunned, add: 1}}}
      - {name: Weaken, on_hit: {until: ten minutes, effects: {target: wound dealt, add: -1, unless: minor wound}}}
  - name: Disappear Into Shadow
    reminder: You can hide in plain view of up to three creatures, and one more for each level of Effort.
    use: enabler
    suppose: [near death, few foes, slip away]
  - name: Disarming Strike
    text: Bring it to an attack with your chosen weapon. It does 1 less damage, and a hit disarms the foe.
    use: enabler
    cost: 3
    pools: speed
    grants: {until: roll, effects: {target: damage, add: -1, when: [attack, armed]}}
    on_hit: {until: fight, effects: {target: disarmed, add: 1}}
  - name: Discerning Mind
    text: Bring it to a mental wound, even after the roll. The wound is one step less severe.
    use: enabler
    cost: 2
    pools: intellect
    late: true
    grants: {until: roll, effects: {target: wound steps, add: 1, unless: [might, speed]}}
    against: mental
  - name: Discharge
    text: Until your next ten-minute recovery, you can use it on up to three foes in short range, as an action that costs nothing, for 4 damage each. With a level of option Effort, those that you hit lose a turn.
    use: action
    cost: 5
    pools: intellect
    grants: {until: ten minutes}
    targets: 3
    attack: {stat: intellect, range: short, damage: 4, lasting: true}
    upgrades: [{effort: 1, on_hit: {until: next turn, effects: {target: stunned, add: 1}}}]
  - name: Display of Skill
    text: Give an ally a free level of Effort on their next roll, or take one yourself to intimidate a foe.
    reminder: Only an ally can be inspired, and they may save the level until your next ten-minute recovery. Outside combat, this takes an action.
    use: enabler
    cost: 2
    pools: intellect
    to: anyone
    grants: {until: roll}
    options:
      - {name: Inspire, effects: {target: free effort, add: 1}}
      - {name: Intimidate, effects: {target: free effort, add: 1, skills: Intimidation}}
  - name: Ditch Assumption
    reminder: Think for ten minutes, and the GM rules out one false lead. A ten-hour recovery renews this.
    use: lengthy
    cost: 4
    pools: intellect
    once_per: ten hours
  - name: Divert Attacks
    text: Until your next ten-minute recovery, your defense against ranged attacks is eased so far that it succeeds with no roll. After each, all but your defense is hindered until your next turn ends.
    reminder: It works only on projectiles.
    use: action
    cost: 4
    pools: speed
    grants: {until: ten minutes, effects: {target: ease, add: 20, when: [defense, against ranged]}, backlash: Shot At}
  - name: Divination
    reminder: Ask the GM one question and get a general answer. The GM gives the question a level, from 1 for what anyone could find out to 7 for the obscure past.
    use: action
    cost: 6
    pools: intellect
  - name: Divine Radiance
    text: Bless a creature, giving it an asset on its next roll. Or turn up to five undead of level 2 or lower in short range, with an Intellect attack on each. Each level of Effort adds two undead or one level. Turned undead make no attack for a turn. From tier 3, you can make them lose the turn instead.
    reminder: A blessing is for one creature in short range, which may save it until its next ten-minute recovery. Turned undead flee.
    use: action
    cost: 1
    pools: intellect
    to: anyone
    targets: 5
    per_effort: {targets: 2, level: 1}
    attack: {stat: intellect, range: short, optional: true, only: [undead]}
    grants: {until: roll, effects: {target: assets, add: 1}}
    on_hit: {until: next turn, level: 2, effects: {target: pacified, add: 1}}
    options: [{name: Usual, usual: true}, {name: Stun, tier: 3, on_hit: {until: next turn, level: 2, effects: {target: stunned, add: 1}}}]
  - name: Drain Life
    text: An Intellect attack in short range, for 2 damage. A hit heals a minor wound of yours or an ally's. From tier 3, two levels of option Effort make it do 5 damage and heal a moderate or minor wound. The target must be alive.
    reminder: The ally must be in immediate range.
    use: action
    cost: 1
    pools: intellect
    attack: {stat: intellect, range: short, damage: 2, never: [machine, construct, undead]}
    heals: {clears: {minor: 1}}
    to: anyone
    upgrades: [{effort: 2, needs: tier 3, damage: 3, heals: {clears: {minor: 1, moderate: 1}}}]
  - name: Drawing on Life's Experiences
    reminder: Ask the GM one question and get a general answer. The GM gives the question a level, from 1 for what anyone could find out to 7 for the obscure past.
    use: action
    cost: 6
    pools: intellect
  - name: Dual Wield
    text: Once a turn, follow a melee attack with a light or medium weapon with a second one.
    reminder: You must hold two weapons. Before tier 3, at least one of them must be light.
    use: enabler
    once_per: turn
    grants: {until: turn, effects: {target: extra attacks, add: 1, when: [melee, armed], unless: heavy weapon}}
  - name: Duplicate
    text: A level 2 copy of you is your follower until your next ten-minute recovery. Each level of Effort adds a level or a copy. If one dies, you take a moderate wound.
    reminder: Only in fantastic genres. It appears in short range.
    use: action
    cost: 2
    pools: might
    per_effort: {level: 1}
    summons: {level: 2, until: ten minutes, wounds: moderate, copies: true}
