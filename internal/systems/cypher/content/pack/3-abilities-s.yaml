format: 1
system: cypher

conditions:
  - {name: Repositioned, until: roll, text: The next attack is eased., effects: {target: ease, add: 1, when: attack}}

abilities:
  - name: Sacred Smite
    text: Your attacks on one target do 1 more damage. If it is an undead creature, a demon or the like, they do 2 more (3 from tier 3), or you can rout it instead.
    reminder: Stop this when you attack another target.
    use: enabler
    cost: 2
    pools: intellect
    grants: {}
    options:
      - {name: Any Foe, effects: {target: damage, add: 1, when: attack}}
      - {name: Evil Foe, effects: [{target: damage, add: 2, when: [attack, evil foe]}, {target: damage, add: 1, when: [attack, evil foe, tier 3]}]}
      - {name: Rout Evil, reminder: The foe flees for a turn.}
  - name: Safe Fall
    text: Use it when you fall, and the wound is one step less severe.
    use: enabler
    late: true
    grants: {until: roll, effects: {target: wound steps, add: 1, unless: defense}}
    situational: true
  - name: Scales
    text: Until your next ten-minute recovery, your blocks are eased.
    use: enabler
    cost: 2
    pools: might
    grants: {until: ten minutes, effects: {target: ease, add: 1, when: block}}
  - name: Scary Big
    text: An asset on charm and intimidation, or two while you are enlarged.
    effects: [{target: assets, add: 1, skills: [Charm, Intimidation]}, {target: assets, add: 1, when: transformed, skills: [Charm, Intimidation]}]
  - name: Scent Transformation
    text: Until your next ten-minute recovery, you smell like an animal that you choose. Bring it to any interaction with that kind of animal, which is eased by two steps.
    reminder: You cannot be tracked by scent.
    use: action
    cost: 1
    pools: intellect
    grants: {until: ten minutes, brought: {effects: {target: ease, add: 2, when: noncombat}}}
  - name: Scratching and Kicking
    text: Your next melee attack does 1 more damage.
    use: enabler
    cost: 1
    pools: speed
    grants: {until: roll, effects: {target: damage, add: 1, when: [attack, melee]}}
  - name: Scrutinize Defenses
    text: It takes an hour. A ten-hour recovery renews it.
    reminder: Study an area of up to long range, and get one true answer about its security. Each level of Effort adds a question.
    use: lengthy
    cost: 3
    pools: intellect
    once_per: ten hours
  - name: Second Focus
    text: You have two foci, with two abilities from each at tier 1, and a free pick from each at every later tier.
    second_focus: true
  - name: Seeds of Fury
    text: An attack at long range for 3 damage. The target then takes 1 damage each round, until you take any recovery.
    reminder: The GM clears it if the foe spends an action to douse it.
    use: action
    cost: 1
    pools: intellect
    attack: {stat: intellect, range: long, damage: 3}
    on_hit: {until: action, effects: {target: ongoing damage, add: 1}}
  - name: Seeds of Fury II
    text: An attack at long range for 3 damage. The target then takes 1 damage each round, until your next ten-minute recovery.
    reminder: The GM clears it if the foe is doused.
    use: action
    cost: 1
    pools: intellect
    attack: {stat: intellect, range: long, damage: 3}
    on_hit: {until: ten minutes, effects: {target: ongoing damage, add: 1}}
  - name: Selective Phase Attack
    text: Once a round, bring it to an attack made with Phased Attack, which does 5 more damage.
    use: enabler
    along_with: Phased Attack
    once_per: next turn
    grants: {until: roll, effects: {target: damage, add: 5, when: attack}}
  - name: Sense Evil
    text: Until your next ten-minute recovery, bring it to a roll to perceive an undead creature, a demon or the like in immediate range, which counts as at least 9 (12 from tier 3), and 3 more for each level of Effort.
    use: action
    cost: 2
    pools: intellect
    grants:
      until: ten minutes
      brought: {effects: [{target: floor, at_least: 9, skills: Perception}, {target: floor, at_least: 12, when: tier 3, skills: Perception}]}
  - name: Sense Magic
    text: A Last action.
    reminder: Learn whether there is magic in short range.
    use: action
    timing: last
    cost: 1
    pools: intellect
  - name: Sense Metal
    text: A Last action.
    reminder: Learn how much iron is in short range, and where.
    use: action
    timing: last
    cost: 1
    pools: intellect
  - name: Sense Psionics
    text: A Last action.
    reminder: Learn whether there are psionics in short range.
    use: action
    timing: last
    cost: 1
    pools: intellect
  - name: Sense Weakness
    text: Watch a creature for a round, with no roll. Your attacks on it then do 1 more damage.
    reminder: You also learn its weaknesses.
    use: action
    cost: 2
    pools: intellect
    attack: {stat: intellect, range: very long, automatic: true}
    grants: {on_hit: true, effects: {target: damage, add: 1, when: [attack, marked foe]}}
  - name: Severe Machine Disruption
    text: An Intellect attack on a machine that you touch. A hit costs it a round. Until your next ten-minute recovery it is also hindered, and its wounds are one step less severe (minor at least). A level of option Effort reaches anything in sight.
    reminder: It also moves at half speed. Two levels reach it through a network.
    use: action
    cost: 5
    pools: intellect
    attack: {stat: intellect, only: [machine]}
    on_hit: {until: ten minutes, with: Stunned, effects: [{target: ease, add: -1}, {target: wound dealt, add: -1, unless: minor wound}]}
    grants: {until: roll, per_effort: {target: range, add: 3}}
  - name: Shapechanger Healing
    text: Use it as you change form, while in the other shape, to clear any one wound. A ten-hour recovery renews it.
    use: enabler
    needs: transformed
    once_per: ten hours
    heals: {clears: {minor: 1, moderate: 1, major: 1}}
  - name: Shield Against Evil
    text: Until your next ten-minute recovery, your defense against undead, demons and spirits is eased.
    reminder: You are also immune to mental influence, fear and possession.
    use: action
    cost: 1
    pools: intellect
    grants: {until: ten minutes, effects: {target: ease, add: 1, when: [defense, evil foe]}}
    suppose: evil foe
  - name: Shield Master
    text: Your shield can take one more moderate wound.
    effects: {target: shield boxes, add: 1}
  - name: Shot Collision
    text: Once a round, bring it to a dodge against a projectile. The roll is then eased as an attack with your best ranged weapon would be.
    reminder: If you wish, the collision does 2 damage to all in immediate range of it.
    use: enabler
    cost: 4
    pools: speed
    once_per: next turn
    grants: {until: roll, effects: {target: shoot down, add: 1, when: [dodge, against ranged], unless: area}}
  - name: Shrink
    text: >-
      A First action. Until your next ten-minute recovery, you are 1 inch tall: you gain 7 Speed and 2 Speed Edge, and your dodges and
      stealth are eased by two steps. Each use costs 1 more than the last, until you take any recovery.
    reminder: You move at a tenth of your speed. Renewing it takes no action.
    use: action
    timing: first
    cost: 1
    pools: might
    escalates: 1
    grants:
      until: ten minutes
      effects: [{target: speed, add: 7}, {target: speed edge, add: 2}, {target: ease, add: 2, when: dodge}, {target: ease, add: 2, skills: Stealth}]
  - name: Shroud of Flame
    text: Until your next ten-minute recovery, whoever attacks you in melee takes 2 damage, and you can use this on a foe as a touch attack for 2. Bring it to a wound from heat, which is a step less severe.
    use: enabler
    cost: 1
    pools: intellect
    against: heat
    grants:
      until: ten minutes
      effects: [{target: transformation, add: 1}, {target: thorns, add: 2}]
      brought: {effects: {target: wound steps, add: 1}}
    late: true
    attack: {stat: speed, damage: 2, lasting: true}
    upgrades: [{has: Enhanced Flames, effects: {target: thorns, add: 2}}]
  - name: Shrug Off Evil
    text: Use it to ignore one wound from an undead creature, a demon or the like, even after the roll. A ten-hour recovery renews it.
    reminder: You are always immune to mental influence, fear and possession.
    use: enabler
    once_per: ten hours
    late: true
    grants: {until: roll, effects: {target: wound steps, add: 3}}
    suppose: evil foe
  - name: Skill Exemplar
    text: Choose one noncombat skill that you are trained in. Bring this to its rolls, which count as at least 15 (18 from tier 3), and 3 more for each level of Effort.
    use: enabler
    grants:
      until: roll
      effects:
        - {target: floor, at_least: 15, when: trained, unless: [attack, defense]}
        - {target: floor, at_least: 18, when: [trained, tier 3], unless: [attack, defense]}
    situational: true
  - name: Sleeker Beast Form
    text: In beast form, you have 2 more Speed, 1 more Might Edge and 1 more Speed Edge.
    effects:
      - {target: speed, add: 2, when: transformed}
      - {target: might edge, add: 1, when: transformed}
      - {target: speed edge, add: 1, when: transformed}
  - name: Sleuthing
    reminder: Ask the GM one question about a mystery.
    use: action
    cost: 3
    pools: intellect
  - name: Slip Into Shadow
    reminder: Use stealth to hide in plain view of one creature (three from tier 3). Each level of Effort adds a creature.
    use: enabler
    suppose: [near death, few foes, slip away]
  - name: Slip Into Shadow II
    reminder: Hide in plain view of one creature (three from tier 3). Each level of Effort adds a creature.
    use: enabler
    pools: intellect
    suppose: [near death, few foes, slip away]
  - name: Slippery Customer
    text: Darkness never hinders your attacks. Your stealth has an asset in dim light or darkness.
    reminder: Cramped spaces are no trouble to you.
    ignores: [Dim Light, Very Dim Light, Darkness]
  - name: Smooth Operator
    reminder: Buy an expensive item at a moderate price. With two levels of Effort, buy a very expensive one at an expensive price, or with four, an exorbitant one at a very expensive price. You have one use (two from tier 3), renewed by a new market or after a month.
    use: enabler
    cost: 2
    pools: intellect
  - name: Snap Shot
    text: After an attack, bring it to an extra one with a firearm, which is hindered by two steps.
    reminder: The extra attack can also go with an action that is no attack.
    use: enabler
    grants: {until: roll, effects: [{target: extra attacks, add: 1, when: firearm}, {target: ease, add: -2, when: firearm}]}
  - name: Sneak Attack
    text: >-
      Bring it to an attack with a light weapon when you have surprise, an ally's action eases the attack, or the foe is distracted or
      is losing its next turn. The attack does 5 more damage, and can be a First action.
    use: enabler
    timing: first
    cost: 1
    pools: speed
    grants: {until: roll, effects: {target: damage, add: 5, when: light weapon}}
    suppose: hampered foe
  - name: Snipe
    text: Take aim, which can be a First action. Your next attack is eased and does 5 more damage.
    reminder: The attack must be on your next turn, or else stop this.
    use: action
    timing: first
    cost: 2
    pools: speed
    grants: {until: roll, effects: [{target: ease, add: 1, when: attack}, {target: damage, add: 5, when: attack}]}
  - name: Sniper
    text: Your firearms have twice their range. Bring it to a firearm attack at very long range or beyond, for 1 more damage.
    use: enabler
    grants: {until: roll, effects: {target: damage, add: 1, when: firearm}}
    effects: {target: range times, add: 2, when: firearm}
    suppose: distant foe
  - name: Soft Whisper
    reminder: Say something to a being in immediate range, and nobody else hears it.
    use: enabler
    cost: 1
    pools: intellect
  - name: Soothe the Savage
    text: An Intellect attack on a beast in short range. A hit calms it, so that it does not attack until your next ten-minute recovery.
    use: action
    cost: 2
    pools: intellect
    attack: {stat: intellect, range: short, only: [animal]}
    on_hit: {until: ten minutes, effects: {target: pacified, add: 1}}
  - name: Soul Interrogation
    text: An Intellect attack at long range. After a hit, all your rolls against that creature are eased.
    reminder: You learn its level and weaknesses. Stop this after some months.
    use: action
    cost: 5
    pools: intellect
    attack: {stat: intellect, range: long}
    grants: {on_hit: true, effects: {target: ease, add: 1, when: marked foe}}
  - name: Speaker for the Dead
    reminder: Ask a corpse one question. Getting an answer may take an interaction roll.
    use: action
    cost: 2
    pools: intellect
  - name: Special Shot
    text: Bring it to a firearm attack, which does 1 less damage. Choose Disarm, and a hit disarms the foe.
    reminder: Otherwise a hit has the effect of another called shot.
    use: enabler
    grants: {until: roll, effects: {target: damage, add: -1, when: firearm}}
    options:
      - {name: Called Shot, usual: true}
      - {name: Disarm, on_hit: {until: fight, effects: {target: disarmed, add: 1}}}
  - name: Speed for Mind
    text: You can pay Speed costs with Intellect, and Intellect costs with Speed. The Edge is that of the Pool that pays.
    effects: [{target: pay with speed, add: 1, when: intellect}, {target: pay with intellect, add: 1, when: speed}]
  - name: Speed Surge
    text: Regain 1d6 + 6 Speed points. A ten-hour recovery renews it.
    use: enabler
    once_per: ten hours
    heals: {points: 6, die: true, pool: speed}
  - name: Speedy Threat
    text: An asset on melee attacks in a round when you have moved.
    effects: {target: assets, add: 1, when: [attack, melee, moved]}
  - name: Spellbreaker
    text: An Intellect attack in immediate range.
    reminder: A hit ends a magical effect, or turns off a magic item until your next ten-minute recovery. With a level of Effort, use this as a reaction. Only in a setting with magic.
    use: action
    cost: 4
    pools: intellect
    attack: {stat: intellect}
    suppose: shake off
    against: [mental, fear]
  - name: Spin Attack
    text: Use this after your first attack of the turn to make up to four more, for five in all. Each is an extra action. Each level of Effort adds another.
    use: enabler
    cost: 5
    pools: speed
    grants: {until: turn, effects: {target: extra attacks, add: 4}, per_effort: {target: extra attacks, add: 1}}
  - name: Spin Identity
    text: Bring it to a task that concerns a false identity of yours. The roll counts as at least 6 (12 from tier 3), and 3 more for each level of Effort.
    use: enabler
    cost: 2
    pools: intellect
    grants: {until: roll, effects: [{target: floor, at_least: 6, when: noncombat}, {target: floor, at_least: 12, when: [noncombat, tier 3]}]}
  - name: Split Skull
    text: Bring it to an attack with an axe, even after the roll. It does either 2 more damage, or 1 less to daze the foe, which is then hindered. The GM may intrude on a roll of 1 to 3.
    use: enabler
    cost: 1
    pools: might
    grants: {until: roll, effects: {target: risk, at_least: 3, when: axes}}
    options:
      - {name: Cleave, effects: {target: damage, add: 2, when: axes}}
      - name: Daze
        effects: {target: damage, add: -1, when: axes}
        on_hit: {until: fight, reminder: It can spend an action to recover., effects: {target: ease, add: -1}}
    late: true
  - name: Spray
    text: Bring it to an attack with a rapid-fire weapon, which has an asset and does 1 less damage.
    reminder: It uses 1d6 + 1 rounds of ammunition.
    use: enabler
    cost: 2
    pools: speed
    grants: {until: roll, effects: [{target: assets, add: 1, when: [ranged, armed]}, {target: damage, add: -1, when: [ranged, armed]}]}
    suppose: firearm
  - name: Spreading Fire
    text: Once a turn, after you fell a foe, make an extra attack.
    reminder: Both attacks must be with fire, and the new foe must be in short range.
    use: enabler
    cost: 2
    pools: intellect
    needs: has felled
    once_per: turn
    grants: {until: turn, effects: {target: extra attacks, add: 1}}
  - name: Spring Away
    text: After a successful defense, move a short distance, out of turn. You can do so once before your next turn.
    reminder: The defense must be a dodge.
    use: enabler
    cost: 5
    pools: speed
    needs: defended
    once_per: next turn
    grants: {until: next turn, effects: {target: sidestep, at_least: 4}}
  - name: Sprint and Grab
    text: This turn, you can move a short distance and act without being hindered for it.
    reminder: The action must be a grab.
    use: enabler
    cost: 2
    pools: speed
    grants: {until: turn, effects: {target: swiftness, add: 1}}
  - name: Steady Hand
    text: Bring it to a Might or Speed task that is no part of combat, for a free level of Effort. A recovery renews it.
    use: enabler
    cost: 1
    pools: intellect
    once_per: action
    grants: {until: roll, effects: {target: free effort, add: 1, when: noncombat, unless: intellect}}
  - name: Still As a Statue
    text: Until you stop this, you cannot act or move, and wounds that you take are two steps less severe. After 24 hours, use Wake Renewed.
    reminder: If you are woken early, only stop it.
    use: action
    cost: 5
    pools: might
    grants: {effects: [{target: stunned, add: 1}, {target: wound steps, add: 2}]}
    suppose: near death
  - name: Stimulate
    text: An ally has three assets on their next roll that is no defense, and all three count.
    reminder: They must be in immediate range.
    use: action
    cost: 6
    pools: intellect
    to: ally
    grants: {until: roll, effects: [{target: assets, add: 3, unless: defense}, {target: asset limit, at_least: 3, unless: defense}]}
  - name: Stone Bash
    text: Bring it to an unarmed attack, which becomes a Last action and does 2 more damage.
    use: enabler
    timing: last
    grants: {until: roll, effects: {target: damage, add: 2, when: unarmed}}
  - name: Stone Body
    text: Two more minor wounds. Your blocks are eased, your unarmed attacks do 2 more damage, and you have an inability in dodging.
    reminder: You need no food or air.
    effects: [{target: minor wounds, add: 2}, {target: ease, add: 1, when: block}, {target: ease, add: -1, when: dodge}, {target: damage, add: 2, when: unarmed}]
  - name: Stoneknowing
    text: You are trained in stonework. Reading stone is a Last action.
    reminder: Your touch tells you its level and structure.
    use: action
    timing: last
    cost: 1
    pools: intellect
    trains: [Stonework]
  - name: Strategize
    reminder: Plan for ten minutes, and the GM gives you one useful fact about the plan. You must carry it out before your next ten-hour recovery.
    use: lengthy
    cost: 4
    pools: intellect
  - name: Stretchy
    text: One more moderate wound. Bring it to an unarmed grab, which is eased. As an action, do 4 damage to what you hold, with no roll.
    reminder: You can reach a long distance and squeeze through gaps.
    use: action
    effects: {target: moderate wounds, add: 1}
    attack: {stat: might, range: long, damage: 4, automatic: true}
    grants: {enabler: true, until: roll, effects: {target: ease, add: 1, when: unarmed}}
    situational: true
  - name: Stronger Together
    text: Use it while your companion is in immediate range. You do 2 more damage, and have an asset on defense. Use Back to Back on your companion, whose defense is then eased.
    reminder: Stop this when you are parted.
    use: enabler
    grants: {effects: [{target: damage, add: 2, when: attack}, {target: assets, add: 1, when: defense}]}
    suppose: follower
  - name: Structural Brace
    text: Until you stop or take a ten-hour recovery, you cannot move, and your dodges fail. Bring it to a Might task to brace a load, which counts as at least 18, and 3 more for each level of Effort.
    reminder: You can hold up to 50 tons. A level of Effort can add 10 tons instead.
    use: action
    cost: 5
    pools: might
    grants:
      until: ten hours
      effects: [{target: rooted, add: 1}, {target: ease, add: -20, when: dodge}]
      brought: {effects: {target: floor, at_least: 18, when: [might, noncombat]}}
    situational: true
  - name: Stunning Attack
    text: Bring it to an unarmed attack, which is hindered. A hit also costs the foe its next turn.
    use: enabler
    grants: {until: roll, effects: {target: ease, add: -1, when: unarmed}}
    on_hit: {until: next turn, effects: {target: stunned, add: 1}}
  - name: Subsonic Rumble
    text: Until your next ten-minute recovery, bring it to a task to charm, intimidate or frighten someone in short range, which is eased by two steps.
    use: action
    cost: 5
    pools: intellect
    grants: {until: ten minutes, brought: {effects: {target: ease, add: 2, when: noncombat}}}
  - name: Successive Attack
    text: Once a turn, after you fell a foe, make an extra attack on another within reach.
    use: enabler
    cost: 2
    pools: [speed, might]
    needs: has felled
    once_per: turn
    grants: {until: turn, effects: {target: extra attacks, add: 1}}
  - name: Summon Giant Spider
    text: A level 3 giant spider appears until your next ten-minute recovery. It obeys you only if you apply a level of Effort.
    use: action
    cost: 4
    pools: intellect
    summons: {level: 3, until: ten minutes, tags: [animal, large], wild: true}
  - name: Super Combatant
    text: You are trained in one kind of weapon. You can advance to specialized in it from tier 2, and to expert at tier 6.
    trains_weapon: true
    reminder: The GM may let a Crimefighter choose the attack of a power instead.
  - name: Superhero Versatility
    text: 12 more Pool points.
    points: 12
  - name: Superheroics
    text: >-
      Choose one Pool. Your rank adds to your Effort limit with it, and to the points that each recovery restores to it. Bring this to a
      roll of that Pool to take a moderate wound for two free levels of Effort, within that limit.
    use: enabler
    wounds: moderate
    grants: {until: roll, effects: {target: free effort, add: 2, when: heroic}}
  - name: Superior Healer
    text: For 2 more Intellect, Font of Healing and Font of Recovery do twice as much. Resuscitate does twice as much, and Healing Shield gives two assets.
    reminder: You can revive within an hour of death (a day with one level of Effort, a week with two, a month with three, a year with five).
  - name: Supernatural Leap
    reminder: You jump twice as far.
    use: enabler
  - name: Supreme Retribution
    text: An Intellect attack on an immediate area within long range, for 4 damage on a hit and 1 on a miss. One target that you pick out takes 3 more from a hit.
    use: action
    cost: 8
    pools: intellect
    attack: {stat: intellect, range: long, damage: 4, miss: 1, area: true, radius: 2, picked: {damage: 3, most: 1}}
  - name: Surging Hand
    text: A Speed attack at short range for 4 damage.
    use: action
    cost: 2
    pools: speed
    attack: {stat: speed, range: short, damage: 4}
  - name: Survivor
    text: Clear a minor or a moderate wound, as a free rally. A recovery renews it.
    use: enabler
    once_per: action
    heals: {clears: {minor: 1, moderate: 1}}
  - name: Swing Through
    text: Bring it to an attack with a sword, even after the roll. It does 2 more damage, or a hit lets you reposition, which eases your next attack. The GM may intrude on a roll of 1 to 3.
    use: enabler
    cost: 1
    pools: speed
    grants: {until: roll, effects: {target: risk, at_least: 3, when: swords}}
    options:
      - {name: Cut Deep, effects: {target: damage, add: 2, when: swords}}
      - {name: Reposition, reminder: "On a hit, move an immediate distance.", on_hit: {self: Repositioned}}
    late: true
