format: 1
system: cypher

abilities:
  - name: Always Tinkering
    use: lengthy
    reminder: In ten minutes, make a low-power manifest cypher (medium from tier 3, advanced at tier 6). It counts toward your limit.
  - name: Body as a Tool
    text: An asset on athletics and gymnastics.
    effects: {target: assets, add: 1, skills: [Athletics, Gymnastics]}
  - name: Brawler
    reminder: Improves your unarmed attacks. The GM may fill in a damage bonus.
    fill_in: {target: damage, add: 1, when: unarmed}
  - name: Built to Hack
    text: Your next roll to hack an unthinking machine counts as at least 9 (12 from tier 3), and 3 more for each level of Effort.
    use: enabler
    cost: 2
    pools: intellect
    grants:
      until: roll
      effects: [{target: floor, add: 9, skills: Hacking}, {target: floor, add: 3, when: tier 3, skills: Hacking}]
  - name: Charm Machine
    text: An Intellect attack on an unthinking machine in immediate range.
    reminder: Until your next ten-minute recovery, half of its attempts to harm you fail.
    use: action
    cost: 2
    pools: intellect
    attack: {stat: intellect}
  - name: Control Electric Device
    text: An Intellect attack on a device in long range. The roll counts as at least 12 (15 from tier 3).
    reminder: You control it or short it out, which can do 1 damage all around it.
    use: action
    cost: 2
    pools: intellect
    attack: {stat: intellect, range: long}
    grants: {until: roll, effects: [{target: floor, add: 12}, {target: floor, add: 3, when: tier 3}]}
  - name: Craft Device
    reminder: An hour and an engineering task of difficulty 3 build a device with a low-power manifest effect. It depletes on a 1 on a d6.
    use: lengthy
    cost: 5
    pools: intellect
  - name: Craft Metal
    text: An asset on your next roll to craft with metal, and you need no heat.
    use: enabler
    grants: {until: roll, effects: {target: assets, add: 1, skills: Crafting}}
  - {name: Cypher Use, text: You can have one more cypher., effects: {target: cypher limit, add: 1}}
  - name: Desperate Defense
    text: With a moderate or major wound, gain 1 Speed Edge and two assets to block and dodge, but spend no Intellect. Stop while still wounded, and it takes a recovery to start again.
    use: enabler
    needs: wounded
    grants:
      locks: true
      effects: [{target: speed edge, add: 1}, {target: assets, add: 2, when: defense}, {target: no intellect, add: 1}]
  - name: Dirty Trick
    text: An Intellect attack that eases your melee attack this round.
    reminder: It can hide some other act instead. Each later try in a fight is hindered.
    use: enabler
    cost: 1
    pools: intellect
    attack: {stat: intellect}
    grants: {on_hit: true, until: turn, effects: {target: ease, add: 1, when: [attack, melee]}}
  - name: Fast Talk
    reminder: Someone who is not hostile does one reasonable thing that you ask, next round, if the GM agrees.
    use: action
    cost: 1
    pools: intellect
  - name: Flex Skill
    text: Once a day, be trained in one noncombat skill until your next ten-hour recovery.
    use: enabler
    once_per: ten hours
    handler: train for the day
    grants: {until: ten hours}
  - name: Flurry
    text: Follow an unarmed attack with a second, on any target (and a third from tier 3).
    use: enabler
    cost: 2
    pools: speed
    once_per: next turn
    grants:
      until: turn
      effects: [{target: extra attacks, add: 1, when: unarmed}, {target: extra attacks, add: 1, when: [unarmed, tier 3]}]
  - name: Frenzy
    text: For the fight, gain 1 Might Edge and 1 Speed Edge, but spend no Intellect.
    reminder: With Effort, your allies' attacks on one foe are eased too.
    use: enabler
    cost: 1
    pools: intellect
    grants:
      until: fight
      effects: [{target: might edge, add: 1}, {target: speed edge, add: 1}, {target: no intellect, add: 1}]
  - name: Friend to Intelligent Machines
    text: An asset on your next roll to get along with a thinking machine (or, once, to hack it).
    use: enabler
    grants: {until: roll, effects: {target: assets, add: 1, unless: [attack, defense, initiative]}}
  - name: Go for the Eyes
    text: A hindered melee attack. A hit hinders the foe until your next ten-minute recovery.
    use: action
    cost: 2
    pools: speed
    attack: {stat: speed, ease: -1, hinders: ten minutes}
  - name: Hand to Eye
    text: Your next roll of nimble fingers or quick wits counts as at least 9 (12 from tier 3), and 3 more for each level of Effort.
    use: enabler
    cost: 2
    pools: [speed, intellect]
    grants:
      until: roll
      effects:
        - {target: floor, add: 9, unless: [might, attack, defense, initiative]}
        - {target: floor, add: 3, when: tier 3, unless: [might, attack, defense, initiative]}
  - name: Lightning Bolt
    text: 6 damage at long range.
    reminder: From tier 3 it leaps to a second target within short range of the first.
    use: action
    cost: 1
    pools: intellect
    attack: {stat: intellect, range: long, damage: 6}
  - name: Lightning Hand
    text: 4 damage by touch or at long range. With no target, your weapons do 1 more until your next ten-minute recovery.
    use: action
    cost: 1
    pools: intellect
    attack: {stat: intellect, range: long, damage: 4, optional: true}
    grants: {enabler: true, until: ten minutes, effects: {target: damage, add: 1, when: armed}}
  - name: Machine Not Flesh
    text: 4 more Pool points, 1 more Edge and a second one-action recovery. Hacking is eased. Engineering treats your wounds.
    reminder: Poison, disease and vacuum do nothing to you, and neither does healing meant for flesh. A night without power costs your one-action recoveries.
    points: 4
    edge: 1
    effects: [{target: action recoveries, add: 1}, {target: ease, add: 1, skills: Hacking}, {target: machine, add: 1}]
  - name: Move Metal
    reminder: Until your next one-hour recovery, an action moves metal in short range (an Intellect attack if it is held), or hinders electronics by two steps for a round.
    use: action
    cost: 1
    pools: intellect
    grants: {until: hour}
  - name: Nimble
    text: This turn, move a short distance and still act, unhindered.
    reminder: What you do must be quick, such as an attack with a light weapon.
    use: enabler
    cost: 2
    pools: speed
    grants: {until: turn, effects: {target: swiftness, add: 1}}
  - {name: No Need for Weapons, text: Unarmed attacks do 2 more damage., effects: {target: damage, add: 2, when: unarmed}}
  - name: Prepare Spell
    reminder: Cast a low-power manifest cypher that you prepared in ten minutes, without using it up. Change it at a ten-hour recovery.
    use: action
    cost: 2
    pools: intellect
  - name: Push
    text: An Intellect attack at short range.
    reminder: It shoves something of your size an immediate distance.
    use: action
    cost: 2
    pools: intellect
    attack: {stat: intellect, range: short, optional: true}
  - {name: Resilience, text: One more moderate wound., effects: {target: moderate wounds, add: 1}}
  - name: Scratching and Kicking
    text: Your next melee attack does 1 more damage.
    use: enabler
    cost: 1
    pools: speed
    grants: {until: roll, effects: {target: damage, add: 1, when: [attack, melee]}}
  - {name: Sense Metal, use: action, cost: 1, pools: intellect, reminder: "Learn how much iron is in short range, and where."}
  - name: Steady Hand
    text: A free level of Effort on your next physical task outside combat. A recovery renews it.
    use: enabler
    cost: 1
    pools: intellect
    once_per: action
    grants: {until: roll, effects: {target: free effort, add: 1, unless: [intellect, attack, defense, initiative]}}
  - name: Telekinesis
    text: Used on a creature in long range, an Intellect roll hinders it for a round.
    reminder: For a round you can instead work or move what you could lift, a short distance, or roll to snatch or push.
    use: action
    cost: 2
    pools: intellect
    attack: {stat: intellect, range: long, hinders: next turn, optional: true}
  - name: Thunder Crash
    text: A Speed attack at long range for 2 damage. In each later round, use it again on that foe, free, for 1 damage, until it misses.
    use: action
    cost: 2
    pools: intellect
    attack: {stat: speed, range: long, damage: 2, sustain: 1}
  - name: Wilderness Survival
    reminder: Ten minutes and an outdoor survival task of difficulty 2 find shelter, fire or food for you and five more.
    use: lengthy
  - name: Wizard's Cunning
    reminder: With magic lore, at short range, identify magic, dispel it against its level, or play a trick that does up to 2 damage.
    use: action
    cost: 2
    pools: intellect
  - name: Wounded Fury
    text: With three moderate wounds or a major one, one attack a round gets a free level of Effort (two from tier 3).
    use: enabler
    needs: badly hurt
    once_per: next turn
    grants:
      until: roll
      effects: [{target: free effort, add: 1, when: attack}, {target: free effort, add: 1, when: [attack, tier 3]}]

cyphers:
  - name: Amazing Effort
    text: Two free levels of Effort on one task.
    late: true
    grants: {until: roll, effects: {target: free effort, add: 2}}
  - name: Combat Enhancer
    text: Two assets on one task.
    late: true
    grants: {until: roll, effects: {target: assets, add: 2}}
  - name: Equipment Cache
    text: Find one ordinary item of up to level 4. It lasts a day.
    handler: find item
  - name: Improved Blocking
    text: Three assets on one block.
    late: true
    grants: {until: roll, effects: [{target: assets, add: 3, when: block}, {target: asset limit, at_least: 3, when: block}]}
  - name: Improved Dodging
    text: Three assets on one dodge.
    late: true
    grants: {until: roll, effects: [{target: assets, add: 3, when: dodge}, {target: asset limit, at_least: 3, when: dodge}]}
  - {name: Intellect Replenisher, text: Restores 4 Intellect., handler: replenish, pools: intellect, amount: 4}
  - {name: Might Replenisher, text: Restores 4 Might., handler: replenish, pools: might, amount: 4}
  - name: Perfect Moment
    text: Your next roll is a natural 20.
    grants: {until: roll, effects: {target: natural, set: 20}}
  - {name: Retaliation, text: "At once, do 2 damage to whoever has just attacked you.", handler: retaliate, amount: 2}
  - {name: Speed Replenisher, text: Restores 4 Speed., handler: replenish, pools: speed, amount: 4}
