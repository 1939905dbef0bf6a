format: 1
system: cypher

abilities:
  - name: Earthshake
    text: An Intellect attack on everyone in a short area within very long range, for 6 damage, or 3 on a miss.
    reminder: Structures there lose one to three levels.
    use: action
    cost: 7
    pools: [intellect, might]
    attack: {stat: intellect, range: very long, damage: 6, miss: 3, area: true, radius: 8}
  - name: Earthshake II
    text: As a Last action, do 7 damage with no roll to everyone in a short area within very long range. Pick out those in or beside a structure, who take 6 more.
    reminder: Structures there lose one to three levels.
    use: action
    timing: last
    cost: 8
    pools: [intellect, might]
    attack: {stat: intellect, range: very long, damage: 7, area: true, automatic: true, radius: 8, picked: {damage: 6}}
  - name: Easing the Pain
    text: Your recoveries restore 1 more point, and so do your allies'. In a fight, they must be in immediate range.
    effects: [{target: recovery, add: 1}, {target: ally recovery, add: 1}]
  - name: Efficient Builder
    text: Each advance that you buy brings 1 more resource point, which can only go to crafting or repairs.
    effects: {target: craft points, add: 1}
  - name: Electric Armor
    text: Until your next ten-minute recovery, anyone who attacks you in melee takes 3 damage with no roll. You can use this on a foe as a touch attack for 2. Bring it to a minor or moderate wound from electricity, and you take none.
    use: enabler
    cost: 3
    pools: intellect
    against: electricity
    grants:
      until: ten minutes
      effects: [{target: transformation, add: 1}, {target: thorns, add: 3}]
      brought: {effects: [{target: wound steps, add: 3, when: minor wound}, {target: wound steps, add: 3, when: moderate wound}]}
    late: true
    attack: {stat: speed, damage: 2, lasting: true}
  - name: Electric Flight
    text: While your Electric Armor is on, fly a short distance this turn and still act, unhindered.
    reminder: You can fly a long distance instead of acting, and carry one passenger.
    use: enabler
    pools: intellect
    needs: transformed
    grants: {until: turn, effects: {target: swiftness, add: 1}}
  - name: Electromagnetic Eyes
    text: Until your next ten-minute recovery, bring it to a perception roll to spot life, metal or devices, for an asset.
    reminder: You also see in the dark, and see invisible things, out to long range.
    use: action
    cost: 2
    pools: intellect
    grants: {until: ten minutes, brought: {effects: {target: assets, add: 1, skills: Perception}}}
  - name: Electromagnetically Charge
    text: As a Last action, make one of your wounds one step less severe. Each use costs 1 more than the last, until you take a recovery.
    reminder: You can charge a device instead.
    use: action
    timing: last
    cost: 1
    pools: intellect
    escalates: 1
    heals: {lowers: {minor: 1, moderate: 1, major: 1}}
  - name: Elemental Protection
    text: Choose one kind of energy, and name a group. Until their own next one-hour recovery, each can bring this to a wound from that energy. It is a step less severe, and a step more for each level of Effort.
    reminder: Only in a setting with magic, and for a group in immediate range.
    use: action
    cost: 4
    pools: intellect
    grants: {until: hour, brought: {effects: {target: wound steps, add: 1}}, own: true, per_effort: {target: wound steps, add: 1}}
    late: true
    to: anyone
    targets: 10
    against: [heat, cold, electricity, sound]
    suppose: at hand
  - name: Embedded Drone
    text: Launch an armed drone of level 2, which lasts until your next one-hour recovery.
    use: action
    cost: 3
    pools: intellect
    summons: {level: 2, until: hour, tags: [machine, small]}
  - name: Empathic Sense
    reminder: As a Last action, sense the emotion of one being in short range.
    use: action
    timing: last
  - name: Enchant Object
    text: Until your next ten-minute recovery, whoever holds the item can bring this to one roll that the item suits, for an asset.
    use: action
    cost: 2
    pools: intellect
    to: anyone
    grants: {until: ten minutes, brought: {once_per: ten minutes, effects: {target: assets, add: 1}}}
  - name: Endurance
    reminder: Durations that test your body are doubled or halved, whichever favors you, to no less than a round.
    use: enabler
  - name: Energize Object
    text: Your weapon attacks do 1 more damage until your next one-hour recovery.
    reminder: This is only for the one weapon that you held when you used it.
    use: action
    cost: 2
    pools: intellect
    grants: {until: hour, effects: {target: damage, add: 1, when: armed}}
  - name: Enhance Strength
    text: Until your next ten-minute recovery, bring it to a Might task of brute force, which counts as at least 9, and 3 more for each level of Effort.
    use: action
    cost: 3
    pools: intellect
    grants: {until: ten minutes, brought: {effects: {target: floor, at_least: 9, when: [might, noncombat]}}}
  - name: Enhanced Animal Shape
    text: In your Animal Shape, you gain 3 Might and 2 Speed, and ignore minor wounds except on an Intellect defense.
    reminder: A mental wound that comes with no roll still counts.
    effects:
      - {target: might, add: 3, when: transformed}
      - {target: speed, add: 2, when: transformed}
      - {target: wound steps, add: 1, when: [transformed, minor wound], unless: intellect}
  - name: Enhanced Beast Form
    text: In your Beast Form, you gain 3 Might and 2 Speed, and ignore minor wounds except on an Intellect defense.
    reminder: A mental wound that comes with no roll still counts.
    effects:
      - {target: might, add: 3, when: transformed}
      - {target: speed, add: 2, when: transformed}
      - {target: wound steps, add: 1, when: [transformed, minor wound], unless: intellect}
  - name: Enhanced Energy
    text: Use it when you succeed at something important with your powers, to regain 4 Intellect. Each later use gives 1 less, until a ten-hour recovery.
    use: enabler
    heals: {points: 4, pool: intellect, dwindles: ten hours}
    suppose: felled with a power
  - name: Enhanced Flames
    text: Bring it to an attack with a fire ability, for 2 more damage. Your Shroud of Flame does 2 more to attackers.
    use: enabler
    grants: {until: roll, effects: {target: damage, add: 2, when: power}}
  - name: Enhanced Scavenging
    text: Until your next ten-minute recovery, your scavenging rolls count as at least 9 (12 from tier 3), and 3 more for each level of Effort.
    use: enabler
    cost: 2
    pools: intellect
    grants:
      until: ten minutes
      effects: [{target: floor, at_least: 9, skills: Scavenging}, {target: floor, at_least: 12, when: tier 3, skills: Scavenging}]
  - name: Enhanced Self-Repair
    text: Rallying costs you 2 points less.
    effects: {target: rally cost, add: -2}
  - name: Enhanced Stat
    text: Add 4 to one Pool of your choice.
    options:
      - {name: Might, effects: {target: might, add: 4}}
      - {name: Speed, effects: {target: speed, add: 4}}
      - {name: Intellect, effects: {target: intellect, add: 4}}
  - name: Enlarge
    text: As a Last action, grow to 9 feet until your next recovery. You gain 1 Might Edge, can take one more moderate wound, and do 4 damage unarmed in place of 2, but your dodges are hindered. Each use costs 1 more than the last, until you take a recovery.
    reminder: Renewing it takes no action.
    use: action
    timing: last
    cost: 1
    pools: might
    escalates: 1
    grants:
      until: action
      effects:
        - {target: transformation, add: 1}
        - {target: might edge, add: 1}
        - {target: moderate wounds, add: 1}
        - {target: damage, add: 2, when: unarmed}
        - {target: ease, add: -1, when: dodge}
        - {target: size, at_least: 1}
  - name: Escape
    text: Bring it to a roll to escape. It counts as at least 9 (12 from tier 3), and 3 more for each level of Effort.
    use: enabler
    cost: 2
    pools: speed
    grants: {until: roll, effects: [{target: floor, at_least: 9, skills: Escaping}, {target: floor, at_least: 12, when: tier 3, skills: Escaping}]}
  - name: Escape Plan
    text: After you fell a foe, take an extra action this turn.
    reminder: You must have killed it, and the action must be a stealth task to hide.
    use: enabler
    needs: has felled
    once_per: turn
    grants: {until: turn, effects: {target: extra actions, add: 1}}
    suppose: hide
  - name: Evil Eye
    text: As a Last action, an Intellect attack at short range. A hit curses the foe until your next one-hour recovery. Each level of damage Effort does 2 damage, whatever its Armor. A level of option Effort makes the curse last until your next ten-hour recovery, and from tier 3 two make it permanent.
    reminder: The GM says what misfortune comes of it. A permanent curse is level 4.
    use: action
    timing: last
    cost: 1
    pools: intellect
    attack: {stat: intellect, range: short, effort_damage: 2, ignores_armor: true}
    on_hit: {until: hour, reminder: It suffers misfortune.}
    upgrades:
      - {effort: 1, on_hit: {until: ten hours, reminder: It suffers misfortune.}}
      - {effort: 2, needs: tier 3, on_hit: {reminder: It suffers a level 4 curse.}}
  - name: Excellent Gunner
    text: You freely use firearms, and they do 1 more damage. React with this to roll an attack again and keep the better die. A ten-minute recovery renews that.
    reminder: The second roll is only for an attack.
    use: enabler
    once_per: ten minutes
    late: true
    handler: reroll
    effects: [{target: damage, add: 1, when: firearm}, {target: free use, add: 1, when: firearm}]
  - name: Exceptional Follower
    text: You have a level 3 follower.
    use: lengthy
    summons: {level: 3}
  - name: Exorbitant Reach
    reminder: You get one exorbitant item, and another at tier 3.
  - name: Expanded Wireless
    reminder: Your Wireless Interface reaches anywhere on the planet.
  - name: Experienced Explorer
    text: Bring it to a defense against poison, which is eased, or to a wilderness hazard. A wound from either is one step less severe.
    reminder: Natural diseases do not affect you, and wilderness hazards do not hinder you. You can forage for what you need.
    use: enabler
    late: true
    grants: {until: roll, effects: {target: wound steps, add: 1}}
    options:
      - {name: Poison, effects: {target: ease, add: 1, when: defense}}
      - {name: Hazard}
    against: poison
  - name: Expert Automaton
    repeatable: true
    text: You have a level 3 automaton as a follower. You can instead raise one that you have by a level, and gain a new one of level 2. You can take this more than once.
    use: lengthy
    summons: {level: 3, tags: machine}
    improves: {of: [Automaton Assistant, Automaton Fleet, Expert Automaton], level: 1, instead: 2}
  - name: Expert Combatant
    text: You are trained in one kind of weapon. You can advance to specialized in it from tier 2, and to expert at tier 6.
    trains_weapon: true
  - name: Expert Doctor
    text: You are trained in healing. You can advance to expert in it at tier 6.
    trains: [Healing]
    expertise: true
  - name: Expert Engineer
    text: You are trained in engineering. You can advance to expert in it at tier 6.
    trains: [Engineering]
    expertise: true
  - name: Expert Follower
    repeatable: true
    text: You have a level 3 follower, who counts as level 4 at three skills. You can instead raise a follower that you have by a level, and gain a new one of level 2. You can take this more than once.
    use: lengthy
    summons: {level: 3, skills: 3}
    improves: {level: 1, instead: 2}
  - name: Expert Handyman
    reminder: Items that you craft with resource points are about two levels higher.
  - name: Expert Interlocuter
    text: You are trained in your choice of charm, deception or intimidation. You can advance to expert in it at tier 6.
    expertise: true
    options: [{name: Charm, trains: [Charm]}, {name: Deception, trains: [Deception]}, {name: Intimidation, trains: [Intimidation]}]
  - name: Expert Sneak
    text: You are trained in stealth. You can advance to expert in it at tier 6.
    trains: [Stealth]
    expertise: true
  - name: Expert Space Pilot
    text: You are trained in piloting spacecraft. You can advance to expert in it at tier 6.
    trains: [Piloting Spacecraft]
    expertise: true
  - name: Expert Tracker
    text: You are trained in tracking. You can advance to expert in it at tier 6.
    trains: [Tracking]
    expertise: true
  - name: Exploding Hand
    text: A Speed attack on up to three targets in long range. Each takes 4 damage, or 1 on a miss.
    reminder: They must be next to each other.
    use: action
    cost: 5
    pools: speed
    targets: 3
    attack: {stat: speed, range: long, damage: 4, miss: 1}
  - name: Exploration Survivor
    reminder: Ten minutes and an outdoor survival task of difficulty 2 find supplies for you and five more. You always know the way to landmarks that you have visited.
    use: lengthy
  - name: Explorer's Awareness
    text: When you pay for Effort on initiative or perception, you get two more levels free.
    effects:
      - {target: free effort, add: 2, when: [initiative, with effort]}
      - {target: free effort, add: 2, skills: Perception, when: with effort, unless: initiative}
  - name: Extended Range
    repeatable: true
    text: Bring it to an attack with your chosen focus ability, which reaches one range further.
    reminder: Choose one focus ability each time you gain this. If it makes no attack, extend its range by hand.
    use: enabler
    grants: {until: roll, effects: {target: range, add: 1, when: power}}
  - name: Extra Padding
    text: Ignore a minor wound, even after the roll. With a level of Effort it can be a moderate one, and with two a major one. A ten-hour recovery renews this.
    use: enabler
    cost: 1
    pools: might
    once_per: ten hours
    late: true
    grants: {until: roll}
    options:
      - {name: Minor Wound, usual: true, effects: {target: wound steps, add: 1, when: minor wound}}
      - {name: Moderate Wound, effort: 1, effects: {target: wound steps, add: 2, when: moderate wound}}
      - {name: Major Wound, effort: 2, effects: {target: wound steps, add: 3, when: major wound}}
  - name: Extraordinary Leap
    reminder: Only in fantastic genres. You can move by jumping a long distance, or a very long distance after three actions.
    suppose: jump
    metres: 30
  - name: Eye for Detail
    reminder: Study a short area or an object for five minutes, and the GM truthfully answers one question about it. A ten-hour recovery renews this.
    use: lengthy
    cost: 2
    pools: intellect
    once_per: ten hours
  - name: Eyes Adjusted
    text: Dim and very dim light do not hinder your attacks. Darkness hinders them as very dim light would, by two steps, or by one in melee.
    ignores: [Dim Light, Very Dim Light]
    effects: [{target: ease, add: 2, when: [attack, darkness]}, {target: ease, add: 1, when: [melee, darkness]}]
  - name: Fantastic Armament
    text: Bring it to an attack with your own fantastic weapon, a medium one that you freely use, for 2 more damage. It holds one manifest cypher, which costs 3 Intellect to use if it is low-power, or 5 if it is medium-power.
    reminder: Only in fantastic genres. The cypher is chosen once.
    use: enabler
    grants: {until: roll, effects: [{target: damage, add: 2, when: medium weapon}, {target: free use, add: 1, when: medium weapon}]}
    holds: [{table: low, cost: 3}, {table: medium, cost: 5}]
  - name: Fantastic Vehicle
    text: Your vehicle holds one manifest cypher, which costs 3 Intellect to use if it is low-power, or 5 if it is medium-power.
    reminder: Only in fantastic genres. The vehicle seats seven, and its cypher is chosen once.
    holds: [{table: low, cost: 3}, {table: medium, cost: 5}]
  - name: Fast Kill
    text: Bring it to an attack, for 4 more damage. You cannot use it two rounds in a row.
    use: enabler
    cost: 2
    pools: [might, speed]
    once_per: after next turn
    grants: {until: roll, effects: {target: damage, add: 4, when: attack}}
  - name: Fast Talk
    reminder: Someone who is not hostile does one reasonable thing that you ask, next round, if the GM agrees.
    use: action
    cost: 1
    pools: intellect
  - name: Faster Phase
    reminder: When you spend your action phasing, you pass through 3 more feet each round.
    use: enabler
  - name: Fearsome Reputation
    text: An Intellect attack on any number of creatures in long range. All your rolls against those you hit are eased until your next ten-minute recovery.
    reminder: They must be able to hear you.
    use: action
    cost: 3
    pools: [intellect, might]
    attack: {stat: intellect, range: long, area: true, radius: 30, around: true, spares: true}
    grants: {on_hit: true, until: ten minutes, effects: {target: ease, add: 1, when: marked foe}}
  - name: Feat of Strength
    text: Use it after you succeed by brute force, to ease an ally's next task or your own next attempt to intimidate. Or use Daunt to hinder a foe.
    reminder: Only an ally can be inspired.
    use: enabler
    cost: 1
    pools: might
    to: anyone
    grants: {until: roll}
    options:
      - {name: Inspire, effects: {target: ease, add: 1}}
      - {name: Intimidate, effects: {target: ease, add: 1, skills: Intimidation}}
    suppose: [brute force, for another]
  - name: Feint
    text: Your next melee attack gains an asset and does 4 more damage.
    reminder: The attack must come next round; if it does not, stop this.
    use: action
    cost: 2
    pools: speed
    grants: {until: roll, effects: [{target: assets, add: 1, when: [attack, melee]}, {target: damage, add: 4, when: [attack, melee]}]}
  - name: Fence Out Evil
    text: Ward a short area until your next ten-minute recovery. Undead, demons and spirits in it take 3 damage a round, with no roll and ignoring Armor.
    reminder: While it lasts, you can spend an action to use Rebuke Evil.
    use: action
    cost: 6
    pools: intellect
    grants: {until: ten minutes}
    zone: {range: short, radius: 8, only: [undead, demon, spirit], foes: {effects: {target: ongoing damage, add: 3}}}
  - name: Ferocious When Cornered
    text: Once a round, bring it to an attack when you have at least three minor wounds, two moderate ones or a major one. It gets a free level of Effort (two from tier 3).
    use: enabler
    once_per: next turn
    grants: {until: roll, effects: [{target: free effort, add: 1, when: attack}, {target: free effort, add: 1, when: [attack, tier 3]}]}
    needs: battered
  - name: Field of Stones
    text: Bring it to any stealth roll. On rocky ground it counts as at least 15 (18 from tier 3), which Effort cannot raise, and anywhere else it is eased by two steps.
    use: enabler
    grants: {until: roll}
    options:
      - name: Rocky Ground
        effects: [{target: fixed floor, at_least: 15, skills: Stealth}, {target: fixed floor, at_least: 18, when: tier 3, skills: Stealth}]
      - {name: Elsewhere, effects: {target: ease, add: 2, skills: Stealth}}
  - name: Fiery Hand of Doom
    text: While your Shroud of Flame burns, make a hand of fire that is a level 3 follower until your next ten-minute recovery. It does 4 damage.
    reminder: Directing it takes your action.
    use: action
    cost: 3
    pools: intellect
    needs: transformed
    summons: {level: 3, until: ten minutes, tags: [construct, mindless], damage: 4}
  - name: Final Defiance
    text: When a wound would kill you in a fight, you stay up through your next turn, and are hindered. As that turn ends, and each one after it, you die unless you succeed at a Might task of difficulty 5. You also die when the fight ends, unless a major wound has been healed. This comes before Not Dead Yet.
    use: enabler
    grants: {until: after next turn, effects: [{target: defiant, add: 1}, {target: ease, add: -1}]}
    handler: defy death
    amount: 5
  - name: Find Motivation
    reminder: Ignore a mental effect of up to level 4 until your next ten-minute recovery. Each level of Effort raises that level by 1.
    use: enabler
    cost: 3
    pools: intellect
    grants: {until: ten minutes}
    suppose: shake off
    against: [mental, fear]
    up_to: 4
  - name: Find the Way
    reminder: Ask the GM one question about your route or a trail you follow. Any recovery renews it.
    use: action
    once_per: action
  - name: Fire Servant
    text: Make a level 4 ally out of fire, which lasts until your next ten-minute recovery.
    reminder: Directing it takes your action.
    use: action
    cost: 6
    pools: intellect
    summons: {level: 4, until: ten minutes, tags: [construct, mindless]}
  - name: Fire Tendrils
    text: Until your next ten-minute recovery, you can use it on a foe in immediate range, for 3 damage and at no cost. One action makes three such attacks.
    reminder: The two further attacks must be with the tendrils too.
    use: action
    cost: 5
    pools: intellect
    grants: {until: ten minutes, effects: {target: extra attacks, add: 2, when: [power, melee]}}
    attack: {stat: speed, damage: 3, lasting: true}
  - name: Fireball
    text: An Intellect attack on everyone in an immediate area within long range, for 3 damage, or 1 on a miss.
    use: action
    cost: 4
    pools: intellect
    attack: {stat: intellect, range: long, damage: 3, miss: 1, area: true, radius: 2}
  - name: Fitting In
    reminder: Common folk of level 3 or less ignore you until your next ten-minute recovery, or until you draw attention. Those of a higher level take an Intellect task.
    use: action
    cost: 2
    pools: intellect
    grants: {until: ten minutes}
  - name: Flamboyant Boast
    text: Take an extra action this turn.
    reminder: It must be a hard feat. Then use Boast Made Good or Boast Fallen Flat.
    use: enabler
    cost: 1
    pools: intellect
    grants: {until: turn, effects: {target: extra actions, add: 1}}
    suppose: boast
  - name: Flamboyant Swordplay
    text: Bring it to an attack. It does 2 more damage, or 1 less if you choose to disarm. The GM may intrude on a roll of 1 to 3.
    use: enabler
    cost: 1
    pools: speed
    grants: {until: roll, effects: {target: risk, at_least: 3, when: attack}}
    options:
      - {name: Damage, effects: {target: damage, add: 2, when: attack}}
      - {name: Disarm, reminder: A hit disarms the foe., effects: {target: damage, add: -1, when: attack}}
  - name: Flameblade
    text: Your weapon attacks do 1 more damage, from fire, until your next ten-minute recovery.
    reminder: This is only for the one weapon that you set alight.
    use: enabler
    cost: 2
    pools: intellect
    grants: {until: ten minutes, effects: {target: damage, add: 1, when: armed}}
  - name: Flash Across the Miles
    reminder: Travel to an outdoor place that you know on the same planet. With a level of Effort, it can be indoors.
    use: action
    cost: 6
    pools: intellect
  - name: Fleet of Foot
    text: This turn, move a short distance and still act, unhindered. With a level of Effort, it can be a long distance.
    use: enabler
    cost: 1
    pools: speed
    grants: {until: turn, effects: {target: swiftness, add: 1}}
    upgrades:
      - {effort: 1, effects: {target: long move, at_least: 2}}
      - {has: Incredible Running Speed, effects: {target: free move, at_least: 8}}
      - {has: Incredible Running Speed, effort: 1, effects: {target: free move, at_least: 15}}
  - name: Flex Skill
    text: Once a day, be trained in one noncombat skill until your next ten-hour recovery.
    use: enabler
    once_per: ten hours
    handler: train for the day
    grants: {until: ten hours}
  - name: Flight Not Fight
    text: Use it on a turn when you do nothing but move. Your dodges are eased until your next turn.
    use: enabler
    needs: moved
    grants: {until: next turn, effects: {target: ease, add: 1, when: dodge}}
    suppose: only moved
  - name: Flurry
    text: Follow an unarmed attack with a second, on any target (and a third from tier 3).
    use: enabler
    cost: 2
    pools: speed
    once_per: next turn
    grants: {until: turn, effects: [{target: extra attacks, add: 1, when: unarmed}, {target: extra attacks, add: 1, when: [unarmed, tier 3]}]}
  - name: Foil Danger
    text: Make an Intellect roll against a foe or another danger in immediate range. On a success, the foe cannot attack until your next turn.
    reminder: You must know of the danger. One that is no foe is cancelled for a round.
    use: action
    cost: 2
    pools: intellect
    attack: {stat: intellect, optional: true}
    on_hit: {until: next turn, effects: {target: pacified, add: 1}}
  - name: Font of Healing
    text: An ally in immediate range can use this as their action, once between ten-hour recoveries. For 2 of their Intellect it heals two minor wounds or a moderate one, and for 5 a major one.
    use: action
    heals: {clears: {minor: 2, moderate: 1}}
    lent: true
    cost: 2
    pools: intellect
    once_per: ten hours
    options:
      - {name: Usual, usual: true}
      - {name: Deep, cost: 3, heals: {clears: {major: 1}}}
      - {name: Doubled, cost: 2, has: Superior Healer, heals: {clears: {minor: 4, moderate: 2}}}
      - {name: Deep and Doubled, cost: 5, has: Superior Healer, heals: {clears: {major: 2}}}
  - name: Font of Recovery
    text: An ally in immediate range can use this as their action, once between ten-hour recoveries. For 1 of their Intellect, they regain 1d6 Might or Speed.
    use: action
    heals: {die: true, pool: might}
    lent: true
    cost: 1
    pools: intellect
    once_per: ten hours
    options:
      - {name: For Might, usual: true}
      - {name: For Speed, heals: {die: true, pool: speed}}
      - {name: Doubled Might, cost: 2, has: Superior Healer, heals: {die: true, doubles: true, pool: might}}
      - {name: Doubled Speed, cost: 2, has: Superior Healer, heals: {die: true, doubles: true, pool: speed}}
  - name: Frenzy
    text: For the fight, gain 1 Might Edge and 1 Speed Edge, but spend no Intellect. Use it on a foe with a level of Effort, and your allies' attacks on that foe are eased for the fight.
    use: enabler
    cost: 1
    pools: intellect
    grants: {until: fight, effects: [{target: might edge, add: 1}, {target: speed edge, add: 1}, {target: no intellect, add: 1}]}
    upgrades: [{effort: 1, on_foe: {until: fight, for_allies: true, effects: {target: ease, add: -1, when: defense}}}]
  - name: Friend to Intelligent Machines
    text: Bring it to a roll to get along with a thinking machine (or, once, to hack it), for an asset.
    use: enabler
    grants: {until: roll, effects: {target: assets, add: 1, when: noncombat}}
  - name: Friend to Small Creatures
    text: Small creatures and plants in short range are friendly until your next ten-minute recovery, and can hinder one foe there.
    reminder: You must first succeed at an outdoor survival task of difficulty 2, as part of the same action. Hostile swarms of level 3 or more are unmoved. With a level of Effort, they act as an NPC ally.
    use: action
    cost: 1
    pools: intellect
    attack: {stat: intellect, range: short, automatic: true, optional: true}
    grants: {until: ten minutes}
    on_hit: {until: ten minutes, effects: {target: ease, add: -1}}
  - name: From the Shadows
    text: Your attacks on a foe who is unaware of you do 3 more damage.
    effects: {target: damage, add: 3, when: [attack, unaware foe]}
  - name: Frost Bolt
    text: 4 damage at short range. With no target, your weapons and your unarmed touch do 2 more until your next ten-minute recovery.
    use: action
    cost: 2
    pools: intellect
    attack: {stat: intellect, range: short, damage: 4, optional: true}
    grants: {until: ten minutes, effects: [{target: damage, add: 2, when: armed}, {target: damage, add: 2, when: unarmed}]}
  - name: Fury
    text: Your melee attacks do 2 more damage until your next ten-minute recovery.
    use: action
    cost: 3
    pools: might
    grants: {until: ten minutes, effects: {target: damage, add: 2, when: [attack, melee]}}
  - name: Fusion
    text: You can use a cypher or an artifact as a First action.
    reminder: It must be fused to your body.
    effects: {target: quick cyphers, add: 1}
