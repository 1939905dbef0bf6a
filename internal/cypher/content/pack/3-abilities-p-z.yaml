format: 1
system: cypher

abilities:
  - name: Perfect Attack
    text: Your attack roll counts as at least 9 (12 from tier 3), and 3 more for each level of Effort. A recovery renews it.
    reminder: The attack must be with your chosen weapon.
    use: action
    cost: 2
    pools: [might, speed]
    once_per: action
    grants:
      enabler: true
      until: roll
      effects:
        - {target: floor, at_least: 9, when: attack}
        - {target: floor, at_least: 12, when: [attack, tier 3]}
  - name: Perfect Control
    reminder: You change form without a roll, and suffer no penalty for not feeding.
  - name: Perfect Follow-Through
    reminder: Attack with your chosen weapon, and take an extra action as well.
    use: enabler
    cost: 8
    pools: [might, speed]
  - name: Perfect Stranger
    reminder: Until your next one-hour recovery, your tasks to impersonate someone are eased. Three times, when you pay for Effort in that role, add a free level.
    use: action
    cost: 3
    pools: intellect
    grants:
      until: hour
  - name: Perfected Form
    text: Until your next one-hour recovery, your unarmed attacks do 3 more damage. That recovery renews it.
    reminder: This is a Last action. You also gain 3 Pool points for that time, which can take you over your maximum.
    use: action
    once_per: hour
    grants:
      until: hour
      effects:
        - {target: damage, add: 3, when: unarmed}
  - name: Perfecting the Body
    reminder: You are immune to fear, mind control, disease and poison.
  - name: Permanent Illusion
    reminder: An illusion of yours that fits in an immediate area becomes permanent.
    use: enabler
    cost: 9
    pools: intellect
  - name: Persistence Training
    reminder: End mind control or a disabling effect on yourself. With a level of Effort and an action, do it for an ally in immediate range.
    use: enabler
    cost: 5
    pools: might
  - name: Phase Door
    reminder: Step into one solid object and out of another within long range. Each level of Effort adds another long distance.
    use: action
    cost: 4
    pools: intellect
  - name: Phase Foe
    reminder: Touch a creature of level 4 or less to put it out of phase for about a minute, and it sinks. Each level of Effort raises the level limit by 1.
    use: action
    cost: 8
    pools: intellect
  - name: Phase Friend
    reminder: When you phase, one ally in immediate range phases too. Each level of Effort adds another.
    use: enabler
    cost: 4
    pools: intellect
  - name: Phase Grasp
    text: An Intellect attack at long range, if what you reach for is held or behind a barrier.
    reminder: You fetch an object that you can see in long range.
    use: action
    cost: 3
    pools: intellect
    attack:
      stat: intellect
      range: long
      optional: true
  - name: Phased Attack
    reminder: Your attack this turn ignores Armor.
    use: enabler
    cost: 3
    pools: intellect
  - name: Picking Up the Slack
    text: An asset on your next roll.
    reminder: It must use a skill that you lack, while an ally in long range who is trained in it cannot act.
    use: enabler
    cost: 1
    pools: intellect
    grants:
      until: roll
      effects:
        - {target: assets, add: 1}
  - name: Piloting Flourish
    reminder: When you pilot, one observer (three from tier 3) gets an asset on their next task.
    use: enabler
  - name: Plasma Field
    reminder: For one round, you are immune to missiles that you notice.
    use: enabler
    cost: 5
    pools: intellect
  - name: Poison Bite
    reminder: Until your next ten-minute recovery, you have a bite that is a light weapon. Its poison does 5 more damage, ignoring Armor, and hinders the victim for a round. This can also be used as an enabler.
    use: action
    cost: 4
    pools: might
    grants:
      until: ten minutes
  - name: Poison Crafter
    reminder: In an hour, make a poison. Coating a weapon with it is a Last action, and adds 2 damage until your next one-hour recovery. You have an asset with poisons, your defense against them is eased, and they wound you one step less severely or do 2 less Speed damage.
    use: lengthy
  - name: Polymath
    text: Your next noncombat roll counts as at least 12 (15 from tier 3), and 3 more for each level of Effort.
    reminder: Switch it on only for a task that you are trained in.
    use: enabler
    pools: intellect
    grants:
      until: roll
      effects:
        - {target: floor, at_least: 12, unless: [attack, defense, initiative]}
        - {target: floor, at_least: 15, when: tier 3, unless: [attack, defense, initiative]}
  - name: Potion Cyphers
    reminder: You can have two more cyphers, if you made them with Brew Potion.
  - name: Power Cypher Use
    text: You can have one more cypher.
    reminder: It may be a power boost cypher. Only in fantastic genres.
    effects:
      - {target: cypher limit, add: 1}
  - name: Power Prowess
    text: Switch this on when you attack with one of your powers, and it does 1 more damage.
    use: enabler
    grants:
      until: roll
      effects:
        - {target: damage, add: 1, when: attack}
  - name: Powered Cybernetics
    text: Your next noncombat roll counts as at least 9 (12 from tier 3), and 3 more for each level of Effort. A recovery renews it.
    reminder: The task must be to carry, climb, jump or smash.
    use: enabler
    cost: 2
    pools: might
    once_per: action
    grants:
      until: roll
      effects:
        - {target: floor, at_least: 9, unless: [attack, defense, initiative]}
        - {target: floor, at_least: 12, when: tier 3, unless: [attack, defense, initiative]}
  - name: Powerful Blast
    reminder: Attack a target in long range for 4 damage, or for 6 as a Last action. Only in fantastic genres.
    use: action
  - name: Precognition
    text: Until your next ten-minute recovery, you have an asset to block and dodge, and on charm, deception, intimidation and persuasion.
    reminder: You also have it on other defenses and interactions, and to spot deceit, traps and ambushes.
    use: enabler
    cost: 6
    pools: intellect
    grants:
      until: ten minutes
      effects:
        - {target: assets, add: 1, when: defense}
        - {target: assets, add: 1, skills: [Charm, Deception, Intimidation, Persuasion]}
  - name: Prepare Spell
    reminder: Cast a low-power manifest cypher that you prepared in ten minutes, without using it up. Change it at a ten-hour recovery.
    use: action
    cost: 2
    pools: intellect
  - name: Prepared Medic
    reminder: With a healing kit, treat wounds in half the time, or treat twice as many.
    use: enabler
    cost: 2
    pools: intellect
  - name: Press Advantage
    reminder: When your attack roll is 17 or more, do 1 more damage, even if you choose an effect in place of the usual extra damage.
  - name: Preternaturally Strong
    text: Your next noncombat roll counts as at least 9 (12 from tier 3). A recovery renews it.
    reminder: The task must be to carry, climb, jump or smash. Each step that you have grown in size raises the lowest roll by 3, but do not raise it with Effort.
    use: enabler
    cost: 2
    pools: might
    once_per: action
    grants:
      until: roll
      effects:
        - {target: floor, at_least: 9, unless: [attack, defense, initiative]}
        - {target: floor, at_least: 12, when: tier 3, unless: [attack, defense, initiative]}
  - name: Pry Open Defense
    text: An Intellect attack at long range.
    reminder: Until your next ten-minute recovery, a hit cancels the foe's magical defenses. If it has none, its Armor is 2 lower, and if it has no Armor, its defense is hindered. Only in a setting with magic.
    use: action
    cost: 4
    pools: intellect
    attack:
      stat: intellect
      range: long
  - name: Psychic Burst
    reminder: Attack up to three targets in short range, for 3 damage each that ignores Armor. Each level of Effort can add a target.
    use: action
    cost: 3
    pools: intellect
  - name: Psychic Suggestion
    text: An Intellect attack at short range.
    reminder: On a hit, you dictate the target's next action. The attack is hindered if that action is harmful.
    use: action
    cost: 4
    pools: intellect
    attack:
      stat: intellect
      range: short
  - name: Psychic Veil
    text: Until your next ten-minute recovery, your dodges are eased.
    reminder: So is your Intellect defense, and mental wounds are one step less severe.
    use: enabler
    cost: 1
    pools: intellect
    grants:
      until: ten minutes
      effects:
        - {target: ease, add: 1, when: dodge}
  - name: Psychokinetic Attack
    reminder: Hurl an object at a target in short range, for 6 damage to both. Or destroy an object of up to half your size, with the task eased by three steps.
    use: action
    cost: 5
    pools: intellect
  - name: Puncturing Attack
    reminder: Your attacks ignore 2 points of Armor.
  - name: Push
    text: An Intellect attack at short range.
    reminder: It shoves something of your size an immediate distance.
    use: action
    cost: 2
    pools: intellect
    attack: {stat: intellect, range: short, optional: true}
  - name: Push Implant
    text: After you attack, make an extra attack this turn.
    reminder: You take a moderate wound for it.
    use: enabler
    grants:
      until: turn
      effects:
        - {target: extra attacks, add: 1}
  - name: Push on Through
    text: One more moderate wound.
    reminder: Your ten-minute recovery becomes a second one-action recovery. You can spend a one-action recovery to let an ally take their ten-minute recovery as an action.
    effects:
      - {target: moderate wounds, add: 1}
  - name: Quarry
    reminder: Choose one creature that you can see (two from tier 3). You have an asset to follow, understand, interact with, attack and defend against it, and do 1 more damage to it.
    use: action
    cost: 2
    pools: intellect
  - name: Quarry II
    reminder: Choose one creature that you can see. You have an asset to follow, understand, interact with, attack and defend against it.
    use: action
    cost: 2
    pools: intellect
  - name: Quick Adjustment
    reminder: Make a nonlethal attack as a First action.
    use: enabler
    cost: 2
    pools: speed
  - name: Quick Control
    text: An Intellect attack on a machine in short range.
    reminder: On a hit, you dictate its next action. The attack is hindered if that action is harmful.
    use: action
    cost: 4
    pools: intellect
    attack:
      stat: intellect
      range: short
  - name: Quick Draw
    text: Once a turn, follow a ranged attack with an extra one.
    reminder: You must just have felled a foe with a medium or heavy ranged weapon, and must attack a new foe in short range.
    use: enabler
    cost: 2
    pools: speed
    once_per: next turn
    grants:
      until: turn
      effects:
        - {target: extra attacks, add: 1, when: armed}
  - name: Quick Phase
    reminder: While phasing, move 10 feet more each round, or move 10 feet as a First action.
    use: enabler
  - name: Radiohead
    reminder: You can send and receive radio. An encrypted signal takes an Intellect task.
    use: enabler
  - name: Ranged Healer
    reminder: Your focus abilities reach further. Touch and immediate range become short, and short becomes long.
  - name: Rapid Attack
    text: Once a round, follow an attack with an extra one.
    reminder: It must be with your chosen weapon.
    use: enabler
    cost: 3
    pools: speed
    once_per: next turn
    grants:
      until: turn
      effects:
        - {target: extra attacks, add: 1}
  - name: Reading the Room
    reminder: Ask the GM one factual question about a place. The answer takes an Intellect task of difficulty 2 or more.
    use: action
    cost: 3
    pools: intellect
  - name: Rebuke Evil
    text: An Intellect attack at short range.
    reminder: This is a Last action, against an undead creature, a demon or the like. On a hit, you command it until your next ten-minute recovery. Each level of Effort can add a target.
    use: action
    cost: 4
    pools: intellect
    attack:
      stat: intellect
      range: short
  - name: Recompile Machine
    text: An Intellect attack on a machine in long range.
    reminder: This is a Last action, against level 4 or less. On a hit, ruin it, recruit it for a day, or blow it up for 4 damage to all in immediate range of it. Each level of Effort can raise the level limit by 1.
    use: action
    cost: 8
    pools: intellect
    attack:
      stat: intellect
      range: long
  - name: Recover Faster
    reminder: When you rally, you get an extra action that can only be used to move.
    use: enabler
  - name: Redline Maneuver
    reminder: Try a stunt in a starcraft, as a task of difficulty 2 or more. The GM may intrude on a roll of 1 to 3.
    use: action
    cost: 1
    pools: [speed, intellect]
  - name: Regenerative Healing
    reminder: You heal one minor wound a round. Once those are gone, heal one moderate wound a round for 2 Might each, and then one major wound a minute for 5 Might each, which can keep you from dying. Only in fantastic genres.
  - name: Reload
    reminder: Reload a weapon as an extra action.
    use: enabler
    cost: 1
    pools: speed
  - name: Rend Metal
    reminder: Destroy a metal object of up to level 3 in short range. Its shrapnel does 1 damage for each of its levels. Against gear that someone holds, make an attack eased by two steps. Each level of Effort raises the level limit by 1.
    use: action
    cost: 3
    pools: intellect
  - name: Repair Flesh
    reminder: With a touch, make a wound one step less severe, add 2 to someone's next recovery, or restore 3 health to an NPC.
    use: action
    cost: 3
    pools: intellect
  - name: Repel Metal
    text: Switch this on when you are attacked with metal, for an asset to block or dodge it.
    use: enabler
    grants:
      until: roll
      effects:
        - {target: assets, add: 1, when: defense}
  - name: Reshape
    reminder: Reshape the matter in a 5-foot cube within short range.
    use: action
    cost: 5
    pools: intellect
  - {name: Resilience, text: One more moderate wound., effects: {target: moderate wounds, add: 1}}
  - name: Resist the Elements
    reminder: Choose one kind of energy. Wounds from it are one step less severe.
  - name: Resist the Storm
    repeatable: true
    reminder: Choose electricity or sound. Wounds from it are one step less severe. You can take this twice, once for each.
    use: enabler
  - name: Resonant Palm
    reminder: As a Last action, link yourself to a creature by touch (an attack that does 2 less damage). Once in the next ten days, at any range, either take one of its wounds on yourself or make an eased attack on it.
    use: action
    cost: 7
    pools: speed
  - name: Resuscitate
    reminder: Heal one major wound, one moderate wound or three minor wounds. Or revive someone who died in the last minute with a healing task of difficulty 6 (an NPC returns with 1 health). Each use costs 3 more than the last, until you take any recovery.
    use: action
    cost: 5
    pools: intellect
  - name: Retainer
    reminder: You have a level 2 follower. For 2 Intellect, it takes an attack meant for you. At 0 health it falls unconscious.
  - name: Retaliatory Swipe
    reminder: Once a turn, when you are hit, make a melee attack on your attacker.
    use: enabler
    cost: 3
    pools: speed
  - name: Retribution
    text: An Intellect attack at short range for 3 damage (5 from tier 3).
    reminder: This is a Last action. The target is marked until your next ten-minute recovery.
    use: action
    cost: 1
    pools: intellect
    attack:
      stat: intellect
      range: short
      damage: 3
    grants:
      until: roll
      effects:
        - {target: damage, at_least: 3, when: attack}
        - {target: damage, at_least: 5, when: [attack, tier 3]}
  - name: Return to Sender
    reminder: After you block or dodge, make a melee attack on your attacker. You can do this once before your next turn.
    use: enabler
    cost: 3
    pools: speed
    once_per: next turn
  - name: Reveal Illusion
    reminder: Until your next ten-minute recovery, your rolls to find illusions and invisible things in short range count as at least 12 (15 from tier 3), and 3 more for each level of Effort.
    use: action
    cost: 2
    pools: intellect
    grants:
      until: ten minutes
  - name: Rewind Time
    reminder: A creature in short range does its latest action over again. A recovery renews it.
    use: enabler
    cost: 5
    pools: intellect
    once_per: action
  - name: Righteous Cloak
    reminder: Until your next ten-minute recovery, you light up a short range, and whoever attacks you in melee takes 4 damage.
    use: enabler
    cost: 4
    pools: intellect
    grants:
      until: ten minutes
  - name: Rising Courage
    reminder: Someone in immediate range gets an asset on their next Intellect defense and on their next initiative roll.
    use: enabler
    cost: 2
    pools: intellect
  - name: Rival Talent
    text: Switch this on against a foe who uses your chosen kind of weapon, and your next roll is eased.
    use: enabler
    grants:
      until: roll
      effects:
        - {target: ease, add: 1}
  - name: Roguish Smile
    text: An Intellect attack in immediate range.
    reminder: On a hit, a creature of level 3 or less forgets the last round. Each level of Effort can raise the level limit by 1.
    use: action
    cost: 1
    pools: intellect
    attack:
      stat: intellect
  - name: Rolling Stone
    reminder: As a Last action, move a long distance and make three attacks along the way, for 6 damage each.
    use: action
    cost: 5
    pools: might
  - name: Romantic Flair
    text: Your noncombat roll counts as at least 9 (12 from tier 3), and 3 more for each level of Effort.
    reminder: The task must be to charm or impress someone.
    use: action
    cost: 2
    pools: intellect
    grants:
      enabler: true
      until: roll
      effects:
        - {target: floor, at_least: 9, unless: [attack, defense, initiative]}
        - {target: floor, at_least: 12, when: tier 3, unless: [attack, defense, initiative]}
  - name: Sacred Smite
    reminder: Do 1 more damage to one target, until you attack another. Against an undead creature, a demon or the like, either do 2 more (3 from tier 3) or make it flee for a turn.
    use: enabler
    cost: 2
    pools: intellect
  - name: Safe Fall
    reminder: Your wounds from falling are one step less severe.
    use: enabler
  - name: Scales
    text: Until your next ten-minute recovery, your blocks are eased.
    reminder: This can also be used as an enabler.
    use: action
    cost: 2
    pools: might
    grants:
      until: ten minutes
      effects:
        - {target: ease, add: 1, when: block}
  - name: Scary Big
    text: An asset on your next roll to charm or intimidate.
    reminder: While you are enlarged, add a second asset.
    use: enabler
    grants:
      until: roll
      effects:
        - {target: assets, add: 1, skills: [Charm, Intimidation]}
  - name: Scent Transformation
    reminder: Until your next ten-minute recovery, you smell like an animal that you choose. You cannot be tracked by scent, and interacting with that kind of animal is eased by two steps.
    use: action
    cost: 1
    pools: intellect
    grants:
      until: ten minutes
  - name: Scratching and Kicking
    text: Your next melee attack does 1 more damage.
    use: enabler
    cost: 1
    pools: speed
    grants: {until: roll, effects: {target: damage, add: 1, when: [attack, melee]}}
  - name: Scrutinize Defenses
    reminder: Study an area of up to long range for an hour, and get one true answer about its security. Each level of Effort adds a question. A ten-hour recovery renews it.
    use: lengthy
    cost: 3
    pools: intellect
    once_per: ten hours
  - name: Second Focus
    text: You have two foci, with two abilities from each at tier 1, and two free picks at every later tier.
    reminder: Take one of those picks from each focus.
    second_focus: true
  - name: Seeds of Fury
    text: An attack at long range for 3 damage.
    reminder: The target then takes 1 damage each round, until an action is spent to douse it or you take any recovery.
    use: action
    cost: 1
    pools: intellect
    attack:
      stat: intellect
      range: long
      damage: 3
  - name: Seeds of Fury II
    text: An attack at long range for 3 damage.
    reminder: The target then takes 1 damage each round, until it is doused or you take a ten-minute recovery.
    use: action
    cost: 1
    pools: intellect
    attack:
      stat: intellect
      range: long
      damage: 3
  - name: Selective Phase Attack
    text: Once a round, switch this on for an attack made with Phased Attack, and it does 5 more damage.
    use: enabler
    once_per: next turn
    grants:
      until: roll
      effects:
        - {target: damage, add: 5, when: attack}
  - name: Sense Evil
    reminder: Until your next ten-minute recovery, your rolls to perceive an undead creature, a demon or the like in immediate range count as at least 9 (12 from tier 3), and 3 more for each level of Effort.
    use: action
    cost: 2
    pools: intellect
    grants:
      until: ten minutes
  - name: Sense Magic
    reminder: As a Last action, learn whether there is magic in short range.
    use: action
    cost: 1
    pools: intellect
  - {name: Sense Metal, use: action, cost: 1, pools: intellect, reminder: "Learn how much iron is in short range, and where."}
  - name: Sense Psionics
    reminder: As a Last action, learn whether there are psionics in short range.
    use: action
    cost: 1
    pools: intellect
  - name: Sense Weakness
    reminder: Watch a creature for a round to learn its weaknesses. You then do 1 more damage to it.
    use: action
    cost: 2
    pools: intellect
  - name: Severe Machine Disruption
    text: An Intellect attack on a machine that you touch. A hit hinders it until your next ten-minute recovery.
    reminder: It also moves at half speed and loses a round, and until that recovery its wounds are one step less severe (minor at the least). With a level of Effort, reach any machine in sight, or with two, one through a network.
    use: action
    cost: 5
    pools: intellect
    attack:
      stat: intellect
      hinders: ten minutes
  - name: Shapechanger Healing
    reminder: When you change form, heal any one wound. A ten-hour recovery renews it.
    use: enabler
    once_per: ten hours
  - name: Shield Against Evil
    reminder: Until your next ten-minute recovery, your defense against undead, demons and their kin is eased, and you are immune to their mental influence, fear and possession.
    use: action
    cost: 1
    pools: intellect
    grants:
      until: ten minutes
  - name: Shield Master
    reminder: Your shield can take one more moderate wound.
  - name: Shot Collision
    reminder: Once a round, make an attack roll in place of your defense against a projectile. If you wish, the collision does 2 damage to all in immediate range of it.
    use: enabler
    cost: 4
    pools: speed
    once_per: next turn
  - name: Shrink
    text: Until your next ten-minute recovery, you gain 2 Speed Edge, and your dodges and stealth are eased by two steps.
    reminder: This is a First action, or an enabler to renew. You are 1 inch tall, add 7 to your Speed Pool, and move at a tenth of your speed. Each use costs 1 more than the last, until you take any recovery. Only in fantastic genres.
    use: action
    cost: 1
    pools: might
    grants:
      until: ten minutes
      effects:
        - {target: speed edge, add: 2}
        - {target: ease, add: 2, when: dodge}
        - {target: ease, add: 2, skills: Stealth}
  - name: Shroud of Flame
    reminder: Until your next ten-minute recovery, whoever attacks you in melee takes 2 damage, your touch does 2 damage, and your wounds from heat are one step less severe.
    use: enabler
    cost: 1
    pools: intellect
    grants:
      until: ten minutes
  - name: Shrug Off Evil
    reminder: You are always immune to mental influence, fear and possession. Use this to ignore one wound from an undead creature, a demon or the like. A ten-hour recovery renews that use.
    use: enabler
    once_per: ten hours
  - name: Skill Exemplar
    text: Your next noncombat roll counts as at least 15 (18 from tier 3), and 3 more for each level of Effort.
    reminder: Choose one noncombat skill that you are trained in, and switch this on only for that skill. Only in fantastic genres.
    use: enabler
    grants:
      until: roll
      effects:
        - {target: floor, at_least: 15, unless: [attack, defense]}
        - {target: floor, at_least: 18, when: tier 3, unless: [attack, defense]}
  - name: Sleeker Beast Form
    text: Switch this on in beast form, for 1 more Might Edge and 1 more Speed Edge.
    reminder: Add 2 to your Speed Pool as well. Stop it when you leave the form.
    use: enabler
    grants:
      effects:
        - {target: might edge, add: 1}
        - {target: speed edge, add: 1}
  - name: Sleuthing
    reminder: Ask the GM one question about a mystery.
    use: action
    cost: 3
    pools: intellect
  - name: Slip Into Shadow
    reminder: Use stealth to hide in plain view of one creature (three from tier 3). Each level of Effort adds a creature.
    use: enabler
  - name: Slip Into Shadow II
    reminder: Hide in plain view of one creature (three from tier 3). Each level of Effort adds a creature.
    use: enabler
    pools: intellect
  - name: Slippery Customer
    text: Switch this on in dim light or darkness, for an asset on your next stealth roll.
    reminder: You never suffer penalties for darkness or cramped spaces.
    use: enabler
    grants:
      until: roll
      effects:
        - {target: assets, add: 1, skills: Stealth}
  - name: Smooth Operator
    reminder: Buy an expensive item at a moderate price. With two levels of Effort, buy a very expensive one at an expensive price, or with four, an exorbitant one at a very expensive price. You have one use (two from tier 3), renewed by a new market or after a month.
    use: enabler
    cost: 2
    pools: intellect
  - name: Snap Shot
    reminder: As an extra action, make a firearm attack that is hindered by two steps.
    use: enabler
  - name: Sneak Attack
    text: Your attack with a light weapon does 5 more damage.
    reminder: This is a First action. You must have surprise, or an ally's action must ease the attack, or the foe must be distracted or be losing its next turn.
    use: action
    cost: 1
    pools: speed
    grants:
      enabler: true
      until: roll
      effects:
        - {target: damage, add: 5, when: light weapon}
  - name: Snipe
    text: Take aim, and your next attack is eased and does 5 more damage.
    reminder: Aiming is a First action. The attack must be on your next turn, or else stop this.
    use: action
    cost: 2
    pools: speed
    grants:
      until: roll
      effects:
        - {target: ease, add: 1, when: attack}
        - {target: damage, add: 5, when: attack}
  - name: Sniper
    reminder: Your firearms have twice their range, and do 1 more damage at very long range or beyond.
  - name: Soft Whisper
    reminder: Say something to a being in immediate range, and nobody else hears it.
    use: enabler
    cost: 1
    pools: intellect
  - name: Soothe the Savage
    text: An Intellect attack on a beast in short range.
    reminder: A hit calms it until your next ten-minute recovery.
    use: action
    cost: 2
    pools: intellect
    attack:
      stat: intellect
      range: short
  - name: Soul Interrogation
    text: An Intellect attack at long range.
    reminder: On a hit, you learn the target's level and weaknesses, and your actions against it are eased for months.
    use: action
    cost: 5
    pools: intellect
    attack:
      stat: intellect
      range: long
  - name: Speaker for the Dead
    reminder: Ask a corpse one question. Getting an answer may take an interaction roll.
    use: action
    cost: 2
    pools: intellect
  - name: Special Shot
    text: Your next ranged weapon attack does 1 less damage.
    reminder: It must be with a firearm. A hit has the effect of a called shot.
    use: enabler
    grants:
      until: roll
      effects:
        - {target: damage, add: -1, when: armed, unless: melee}
  - name: Speed for Mind
    reminder: You can pay Intellect costs from your Speed Pool, and Speed costs from your Intellect Pool. Use the Edge of the Pool that pays.
    use: enabler
  - name: Speed Surge
    reminder: Regain 1d6 + 6 Speed points. A ten-hour recovery renews it.
    use: enabler
    once_per: ten hours
  - name: Speedy Threat
    text: Switch this on after you move an immediate distance or more, for an asset on your melee attack.
    use: enabler
    grants:
      until: roll
      effects:
        - {target: assets, add: 1, when: [attack, melee]}
  - name: Spellbreaker
    text: An Intellect attack in immediate range.
    reminder: A hit ends a magical effect, or turns off a magic item until your next ten-minute recovery. With a level of Effort, use this as a reaction. Only in a setting with magic.
    use: action
    cost: 4
    pools: intellect
    attack:
      stat: intellect
  - name: Spin Attack
    text: Use this after your first attack of the turn to make up to four more, for five in all. Each is an extra action.
    reminder: Each level of Effort adds another attack.
    use: action
    cost: 5
    pools: speed
    grants:
      enabler: true
      until: turn
      effects:
        - {target: extra attacks, add: 4}
  - name: Spin Identity
    text: Your noncombat roll counts as at least 6 (12 from tier 3), and 3 more for each level of Effort.
    reminder: The task must concern a false identity of yours.
    use: action
    cost: 2
    pools: intellect
    grants:
      enabler: true
      until: roll
      effects:
        - {target: floor, at_least: 6, unless: [attack, defense, initiative]}
        - {target: floor, at_least: 12, when: tier 3, unless: [attack, defense, initiative]}
  - name: Split Skull
    reminder: Attack with an axe. The GM may intrude on a roll of 1 to 3. On a hit, either do 2 more damage, or do 1 less and hinder the foe until it spends an action to recover.
    use: action
    cost: 1
    pools: might
  - name: Spray
    text: Your ranged weapon attack has an asset and does 1 less damage.
    reminder: It takes a rapid-fire weapon, and uses 1d6 + 1 rounds of ammunition.
    use: action
    cost: 2
    pools: speed
    grants:
      enabler: true
      until: roll
      effects:
        - {target: assets, add: 1, when: armed, unless: melee}
        - {target: damage, add: -1, when: armed, unless: melee}
  - name: Spreading Fire
    reminder: Once a turn, after you kill with fire, make a fire attack on a foe in short range as an extra action.
    use: enabler
    cost: 2
    pools: intellect
    once_per: next turn
  - name: Spring Away
    reminder: After you dodge, move a short distance. You can do this once before your next turn.
    use: enabler
    cost: 5
    pools: speed
    once_per: next turn
  - name: Sprint and Grab
    reminder: Move a short distance and make a grab, without being hindered for the move.
    use: action
    cost: 2
    pools: speed
  - name: Steady Hand
    text: A free level of Effort on your next physical task outside combat. A recovery renews it.
    use: enabler
    cost: 1
    pools: intellect
    once_per: action
    grants: {until: roll, effects: {target: free effort, add: 1, unless: [intellect, attack, defense, initiative]}}
  - name: Still As a Statue
    reminder: You are inert for 24 hours, and wounds that you take are two steps less severe. At the end, clear any three wounds, or none if you were woken early.
    use: action
    cost: 5
    pools: might
  - name: Stimulate
    reminder: The next action of someone in immediate range is eased by three steps. These count as assets, and that action can have three.
    use: action
    cost: 6
    pools: intellect
  - name: Stone Bash
    text: Switch this on when you make an unarmed attack as a Last action, and it does 2 more damage.
    use: enabler
    grants:
      until: roll
      effects:
        - {target: damage, add: 2, when: unarmed}
  - name: Stone Body
    text: Two more minor wounds. Your blocks are eased, your unarmed attacks do 2 more damage, and you have an inability in dodging.
    reminder: You need no food or air.
    effects:
      - {target: minor wounds, add: 2}
      - {target: ease, add: 1, when: block}
      - {target: ease, add: -1, when: dodge}
      - {target: damage, add: 2, when: unarmed}
  - name: Stoneknowing
    reminder: You are trained in stonework. As a Last action, touch stone to learn its level and structure.
    use: action
    cost: 1
    pools: intellect
  - name: Strategize
    reminder: Plan for ten minutes, and the GM gives you one useful fact about the plan. You must carry it out before your next ten-hour recovery.
    use: lengthy
    cost: 4
    pools: intellect
  - name: Stretchy
    text: One more moderate wound.
    reminder: You can reach a long distance and squeeze through gaps. Your grabs are eased, and as an action you do 4 damage to what you hold, with no roll. Only in fantastic genres.
    effects:
      - {target: moderate wounds, add: 1}
  - name: Stronger Together
    text: Switch this on while your companion is in immediate range. You do 2 more damage, and have an asset to block and dodge.
    reminder: The asset counts for your other defenses too, and for your companion's. Stop this when you are parted.
    use: enabler
    grants:
      effects:
        - {target: damage, add: 2}
        - {target: assets, add: 1, when: defense}
  - name: Structural Brace
    reminder: Brace up to 50 tons, for as long as until your next ten-hour recovery. Your rolls to do so count as at least 18, but you cannot move and your dodges fail. Each level of Effort adds 3 to that lowest roll, or 10 tons.
    use: action
    cost: 5
    pools: might
    grants:
      until: ten hours
  - name: Stunning Attack
    text: Your next unarmed attack is hindered.
    reminder: If it hits, the foe also loses its turn.
    use: enabler
    grants:
      until: roll
      effects:
        - {target: ease, add: -1, when: unarmed}
  - name: Subsonic Rumble
    reminder: Until your next ten-minute recovery, your tasks to charm, intimidate or frighten those in short range are eased by two steps.
    use: action
    cost: 5
    pools: intellect
    grants:
      until: ten minutes
  - name: Successive Attack
    text: Once a turn, follow an attack with an extra one.
    reminder: You must just have felled a foe, and must attack a new foe within reach.
    use: enabler
    cost: 2
    pools: [speed, might]
    once_per: next turn
    grants:
      until: turn
      effects:
        - {target: extra attacks, add: 1}
  - name: Summon Giant Spider
    reminder: A giant spider appears until your next ten-minute recovery. You do not control it, unless you apply a level of Effort to make it obey.
    use: action
    cost: 4
    pools: intellect
  - name: Super Combatant
    text: You are trained in one kind of weapon. You can advance to specialized in it from tier 2, and to expert at tier 6.
    trains_weapon: true
    reminder: The GM may let a Crimefighter choose the attack of a power instead.
  - name: Superhero Versatility
    text: 12 more Pool points.
    reminder: Only in fantastic genres.
    points: 12
  - name: Superheroics
    reminder: Choose one Pool. Add your superhero rank to your Effort limit with it, and to the points that a recovery restores to it. You can take a moderate wound for two free levels of Effort, within that limit. Only in fantastic genres.
  - name: Superior Healer
    reminder: For 2 more Intellect, Font of Healing and Font of Recovery do twice as much. Resuscitate does twice as much, and revives within an hour of death (a day with one level of Effort, a week with two, a month with three, a year with five). Healing Shield gives two assets.
    use: enabler
    pools: intellect
  - name: Supernatural Leap
    reminder: You jump twice as far.
    use: enabler
  - name: Supreme Retribution
    reminder: Attack everyone in an immediate area within long range, for 4 damage on a hit and 1 on a miss. One target that you choose takes 3 more.
    use: action
    cost: 8
    pools: intellect
  - name: Surging Hand
    text: A Speed attack at short range for 4 damage.
    use: action
    cost: 2
    pools: speed
    attack:
      stat: speed
      range: short
      damage: 4
  - name: Survivor
    reminder: Rally from a minor or moderate wound for free. A recovery renews it.
    use: enabler
    once_per: action
  - name: Swing Through
    reminder: Attack with a sword. The GM may intrude on a roll of 1 to 3. On a hit, either do 2 more damage, or move an immediate distance and ease your attack next turn.
    use: action
    cost: 1
    pools: speed
  - name: Talons or Claws
    text: Until your next ten-minute recovery, your unarmed attacks do 1 more damage.
    reminder: This can also be used as an enabler.
    use: action
    cost: 1
    pools: might
    grants:
      until: ten minutes
      effects:
        - {target: damage, add: 1, when: unarmed}
  - name: Taunting Defense
    text: Your next block or dodge is eased.
    reminder: It must be against a melee attack. If you are hit, take an extra minor wound.
    use: enabler
    cost: 2
    pools: intellect
    grants:
      until: roll
      effects:
        - {target: ease, add: 1, when: defense}
  - name: Team-Up Ally
    reminder: You know a level 4 hero with one origin ability, who joins you if you succeed at a charm task of difficulty 2. Only in fantastic genres.
  - name: Technology Expert
    text: Switch this on when you use a device that is not a weapon. Your roll counts as at least 9 (12 from tier 3), and 3 more for each level of Effort.
    use: enabler
    grants:
      until: roll
      effects:
        - {target: floor, at_least: 9, unless: [attack, defense, initiative]}
        - {target: floor, at_least: 12, when: tier 3, unless: [attack, defense, initiative]}
  - name: Telekinesis
    text: Used on a creature in long range, an Intellect roll hinders it for a round.
    reminder: For a round you can instead work or move what you could lift, a short distance, or roll to snatch or push.
    use: action
    cost: 2
    pools: intellect
    attack: {stat: intellect, range: long, hinders: next turn, optional: true}
  - name: Telekinetic Crush
    reminder: Make a hindered Intellect attack on a foe that is not alive, for 6 damage.
    use: action
    cost: 4
    pools: intellect
  - name: Telekinetic Throw
    text: An Intellect attack at short range for 6 damage.
    reminder: What you throw takes 6 damage too.
    use: action
    cost: 5
    pools: intellect
    attack:
      stat: intellect
      range: short
      damage: 6
  - name: Telepathic
    reminder: Talk mind to mind with someone willing in long range, until your next ten-minute recovery. With a level of Effort, it lasts until your next ten-hour recovery.
    use: action
    cost: 1
    pools: intellect
  - name: Telepathic Bond
    reminder: As a Last action, link minds with one willing creature. The link reaches 100 miles.
    use: action
    cost: 2
    pools: intellect
  - name: Telepathic Message
    reminder: Send a one-way message to someone on the same planet. A level of Effort reaches across the star system, and three reach across the galaxy.
    use: action
    cost: 2
    pools: intellect
  - name: Telepathic Network
    reminder: Link up to ten willing minds, at any range. As an action, for 5 Intellect, link twenty until your next ten-minute recovery, and ten more for each further point.
    use: enabler
    pools: intellect
  - name: Telepathic Prodigy
    reminder: You can talk mind to mind in long range. With a level of Effort and an Intellect task, read an unwilling mind until your next ten-minute recovery. Only in fantastic genres.
    use: enabler
  - name: Terrifying Gaze
    reminder: Make an Intellect attack on up to five targets in short range. Each one hit is frozen until your next ten-minute recovery, until it is attacked, or until you leave its sight.
    use: action
    cost: 6
    pools: intellect
  - name: Terrifying Image
    reminder: Make an Intellect attack on up to five targets in long range. Each one hit flees until it is a very long distance away, or until your next ten-minute recovery.
    use: action
    cost: 6
    pools: intellect
  - name: That Was a Feint
    reminder: When you miss with your chosen weapon, try that attack once more, with an asset.
    use: enabler
    cost: 5
    pools: [might, speed]
  - name: The Wild Is on Your Side
    reminder: In the wilderness, foes in short range are hindered until your next ten-minute recovery.
    use: enabler
    cost: 5
    pools: intellect
    grants:
      until: ten minutes
  - name: Think Fast
    reminder: You are trained in Intellect defense.
  - name: Throw
    reminder: When you hit a foe of up to your size with an unarmed attack, throw it 1d20 feet. It lands prone.
    use: enabler
    cost: 2
    pools: might
  - name: Throw Shield
    reminder: Throw your shield at short range, as a light weapon. It returns if you succeed at a Speed task of difficulty 2. With a level of Effort, a hit hinders the foe for a round.
    use: action
    pools: speed
  - name: Throw Weapon
    reminder: Throw a light or medium melee weapon at short range, as a medium weapon. It returns if you succeed at a Speed task of difficulty 3 (4 if it is edged). With a level of Effort, throw a heavy weapon as a Last action.
    use: action
    cost: 1
    pools: speed
  - name: Thunder Crash
    text: A Speed attack at long range for 2 damage. In each later round, use it again on that foe, free, for 1 damage, until it misses.
    use: action
    cost: 2
    pools: intellect
    attack: {stat: speed, range: long, damage: 2, sustain: 1}
  - name: Total Awareness
    text: Switch this on when you pay for Effort on initiative or perception, to add two free levels.
    reminder: It does nothing unless you pay for at least one level.
    use: enabler
    grants:
      until: roll
      effects:
        - {target: free effort, add: 2, when: initiative}
        - {target: free effort, add: 2, skills: Perception, unless: initiative}
  - name: Totally Chill
    reminder: Your ten-minute recovery takes only an action, and your one-hour recovery takes ten minutes.
  - name: Tough
    text: One more minor wound.
    effects:
      - {target: minor wounds, add: 1}
  - name: Tower of Will
    text: Your Intellect Pool is 3 higher. Switch this on when you make an Intellect defense, for an asset on it.
    use: enabler
    effects:
      - {target: intellect, add: 3}
    grants:
      until: roll
      effects:
        - {target: assets, add: 1, when: intellect, unless: [attack, initiative]}
  - name: Towering Strike
    text: Your next Might attack does 4 more damage. A recovery renews it.
    reminder: Add 1 more for each step that you have grown in size.
    use: enabler
    cost: 3
    pools: might
    once_per: action
    grants:
      until: roll
      effects:
        - {target: damage, add: 4, when: [attack, might]}
  - name: Towering Throw
    reminder: When you hit a foe of up to your size with an unarmed attack, throw it 1d20 feet. It lands prone. Each step that you have grown in size adds 1d6 feet and 1 damage.
    use: enabler
    cost: 2
    pools: might
  - name: Tribulation
    reminder: As a Last action, make an Intellect attack on each of up to five undead, demons or their kin of level 2 or less in short range. Each one hit flees or loses its turn. A level of Effort raises the level limit by 1, or lets you dictate their action.
    use: action
    cost: 1
    pools: intellect
  - name: True Necromancy
    reminder: Raise a body in short range as a level 5 undead follower, until your next one-hour recovery. Each further body costs 3 more Intellect.
    use: action
    cost: 8
    pools: intellect
  - name: Twisting the Knife
    reminder: Hit a foe that you have already hit with a melee attack, with no roll. You cannot apply Effort to the damage.
    use: action
    cost: 4
    pools: speed
  - name: Unbalancing Strike
    text: Your melee attack is eased by two steps.
    reminder: A hit hinders the foe on its next turn.
    use: action
    cost: 4
    pools: speed
    grants:
      enabler: true
      until: roll
      effects:
        - {target: ease, add: 2, when: [attack, melee]}
  - name: Unbelievable Transformation
    reminder: As a Last action, change your shape to disguise yourself. You have two assets to keep up the disguise under scrutiny. Only in fantastic genres.
    use: action
  - name: Uncanny Flight
    reminder: You can fly a short distance and still take an action, or fly a long distance as your action. Only in fantastic genres.
  - name: Understand Beast
    reminder: As a Last action, learn the level and abilities of a nonhuman creature in immediate range.
    use: action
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
  - name: Untamed Recovery
    text: One more one-action recovery each day.
    effects:
      - {target: action recoveries, add: 1}
  - name: Untouchable
    reminder: Until your next ten-minute recovery, nothing physical can affect you, and you can affect nothing physical.
    use: action
    cost: 6
    pools: intellect
    grants:
      until: ten minutes
  - name: Unyielding Shield
    reminder: Your shield survives a major wound, though you lose a turn, and its wounds clear at each recovery. It is also a light weapon, for melee or to throw at short range, and returns if you succeed at a Speed task of difficulty 2. Only in fantastic genres.
  - name: Up to Speed
    reminder: After three actions spent moving, you can travel at 200 miles an hour for ten minutes. Then you must take a recovery. Only in fantastic genres.
    use: enabler
  - name: Use Senses of Others
    text: An Intellect attack at long range, if the creature is unwilling.
    reminder: You borrow the senses of a creature in long range until your next ten-minute recovery.
    use: action
    cost: 4
    pools: intellect
    attack:
      stat: intellect
      range: long
      optional: true
  - name: Use the Force
    text: An asset on your next noncombat task. A recovery renews it.
    use: enabler
    cost: 2
    pools: intellect
    once_per: action
    grants:
      until: roll
      effects:
        - {target: assets, add: 1, unless: [attack, defense, initiative]}
  - name: Using the Environment
    text: Until your next ten-minute recovery, you have an asset on melee attacks.
    reminder: You also have cover, and ignore obstacles.
    use: enabler
    cost: 4
    pools: intellect
    grants:
      until: ten minutes
      effects:
        - {target: assets, add: 1, when: [attack, melee]}
  - name: Vindictive Performance
    reminder: Perform for one or more actions at a target in short range. It takes 6 damage that ignores Armor, and loses its turn.
    use: action
    cost: 5
    pools: intellect
  - name: Walk Through Walls
    reminder: As a Last action, pass through a barrier of up to level 5, at 1 foot a round. You cannot pass through energy. Each level of Effort raises the level limit by 1.
    use: action
    cost: 2
    pools: intellect
  - name: Wall of Bones
    reminder: Raise a level 5 wall of four squares, until your next ten-minute recovery. It does 5 damage to those in immediate range of it, and 10 to those who go through.
    use: action
    cost: 5
    pools: intellect
  - name: Wall of Lightning
    reminder: Raise a level 7 wall of six squares, until your next ten-minute recovery. It does 10 damage to those in immediate range of it, and 20 to those who go through.
    use: action
    cost: 8
    pools: intellect
  - name: Warm Air
    reminder: While your Shroud of Flame is up, your falls count as 10 feet shorter.
    use: enabler
  - name: Wasteland Healer
    reminder: With a healing kit, treat wounds in half the time, or treat twice as many.
    use: enabler
    cost: 2
    pools: intellect
  - name: Weapon Master
    repeatable: true
    text: Switch this on when you attack with your chosen kind of weapon, and it does 1 more damage.
    reminder: You freely use that kind of weapon, and are trained in crafting it. You can take this again for another kind.
    use: enabler
    grants:
      until: roll
      effects:
        - {target: damage, add: 1, when: attack}
  - name: Weapon Switch
    text: Your next attack is eased by two steps. A recovery renews it.
    reminder: First swap weapons, as an extra action.
    use: enabler
    once_per: action
    grants:
      until: roll
      effects:
        - {target: ease, add: 2, when: attack}
  - name: Weaponization
    reminder: You have a built-in light or medium weapon that you are trained with (a gun holds 10 shots), or a built-in set of tools.
  - name: Weave an Iron Wall
    reminder: For as long as you spend your action on it each round, you make a barrier across an immediate distance. Whoever crosses it takes 10 damage, and you can attack as an extra action to push them back.
    use: action
    cost: 5
    pools: [might, speed]
  - name: When the Deal Bombs
    reminder: When a creature that you won over in the last day first hits you, the wound is one step less severe. From tier 3, you take none.
    use: enabler
  - name: Wider Use
    reminder: At creation, also take one tier 2 ability from your focus. Only in fantastic genres.
  - name: Wild Affinity
    reminder: Wild animals do not attack you unless provoked.
  - name: Wild Camouflage
    text: Until your next ten-minute recovery, you have two assets on dodges and stealth.
    reminder: It works only in the wilderness. Stop it if you do something conspicuous.
    use: action
    cost: 4
    pools: intellect
    grants:
      until: ten minutes
      effects:
        - {target: assets, add: 2, when: dodge}
        - {target: assets, add: 2, skills: Stealth}
  - name: Wilderness Awareness
    reminder: Ask the GM one question about the wilderness within a mile.
    use: action
    cost: 4
    pools: intellect
  - name: Wilderness Encouragement
    reminder: You or an ally in short range either takes a bonus one-action recovery or clears a moderate wound. Nobody can benefit again until they take a recovery of their own.
    use: action
    cost: 3
    pools: intellect
  - name: Wilderness Experience
    reminder: You can forage for food. Your defense against poison is eased, and its wounds are one step less severe. You are immune to natural disease, and suffer no penalties for terrain or weather.
  - name: Wilderness Survival
    reminder: Ten minutes and an outdoor survival task of difficulty 2 find shelter, fire or food for you and five more.
    use: lengthy
  - name: Will of a Leader
    reminder: After a minute, you and your allies in immediate range each gain 1 Edge in one stat, until that character's next one-hour recovery.
    use: lengthy
    cost: 9
    pools: intellect
  - name: Willing Sacrifice
    reminder: Wounds from attacks that you draw to yourself or take for someone are one step less severe. You can take several attacks a round for the one person you guard.
    use: enabler
  - name: Wings
    reminder: You can fly a long distance each round, with one passenger (three if you are in a bigger shape). This can also be used as an enabler.
    use: action
    cost: 4
    pools: might
  - name: Wings of Fire
    reminder: While your Shroud of Flame is up, until your next ten-minute recovery, you can fly 20 feet and take an extra action that is not a move.
    use: action
    cost: 4
    pools: intellect
    grants:
      until: ten minutes
  - name: Winning Smile
    text: Until your next ten-minute recovery, your rolls to charm or persuade count as at least 9, and 3 more for each level of Effort.
    reminder: So do your other rolls to influence someone.
    use: action
    cost: 2
    pools: intellect
    grants:
      until: ten minutes
      effects:
        - {target: floor, at_least: 9, skills: [Charm, Persuasion]}
  - name: Winter Gauntlets
    reminder: Your Frost Bolt does 3 more damage. When you hit with cold, the foe is also held in place and hindered, as by Winter's Grip.
    use: enabler
  - name: Winter's Grip
    text: An Intellect attack at short range. A hit hinders the foe until your next ten-minute recovery.
    reminder: The foe also cannot move, and can end both effects by spending an action. By touch, with Ice Armor up, the attack is eased and does 2 more damage. A level of Effort can add 3 damage.
    use: action
    cost: 3
    pools: intellect
    attack:
      stat: intellect
      range: short
      hinders: ten minutes
  - name: Wireless Interface
    reminder: Link to machines in short range until your next ten-minute recovery. Tasks with them take half the time, and an action becomes a First action. A level of Effort makes it last until your next one-hour recovery, or adds a step of range.
    use: action
    cost: 1
    pools: intellect
  - name: Wizard's Cunning
    reminder: With magic lore, at short range, identify magic, dispel it against its level, or play a trick that does up to 2 damage.
    use: action
    cost: 2
    pools: intellect
  - name: Word of Death
    text: An Intellect attack at short range for 10 damage.
    use: action
    cost: 6
    pools: intellect
    attack:
      stat: intellect
      range: short
      damage: 10
  - name: Wounded Fury
    text: With three moderate wounds or a major one, one attack a round gets a free level of Effort (two from tier 3).
    use: enabler
    needs: badly hurt
    once_per: next turn
    grants:
      until: roll
      effects: [{target: free effort, add: 1, when: attack}, {target: free effort, add: 1, when: [attack, tier 3]}]
  - name: Wounded Fury II
    text: With three moderate wounds or a major one, one attack a round gets a free level of Effort (two from tier 3).
    reminder: The fury lasts until your next ten-minute recovery.
    use: enabler
    once_per: next turn
    needs: badly hurt
    grants:
      until: roll
      effects:
        - {target: free effort, add: 1, when: attack}
        - {target: free effort, add: 1, when: [attack, tier 3]}
  - name: Wounded Fury III
    text: With three moderate wounds or a major one, one attack a round gets two free levels of Effort.
    reminder: The fury lasts until your next ten-minute recovery.
    use: enabler
    once_per: next turn
    needs: badly hurt
    grants:
      until: roll
      effects:
        - {target: free effort, add: 2, when: attack}
  - name: Wraith Cloak
    text: Until your next ten-minute recovery, your stealth is eased.
    reminder: Whoever attacks you in melee takes 4 damage.
    use: enabler
    cost: 4
    pools: intellect
    grants:
      until: ten minutes
      effects:
        - {target: ease, add: 1, skills: Stealth}
