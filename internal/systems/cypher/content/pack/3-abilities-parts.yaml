format: 1
system: cypher

# Each of these is a further use of the power that it is part of.
abilities:
  - name: Back to Back
    part_of: Stronger Together
    text: Your companion's defense is eased too, until the fight ends.
    during: Stronger Together
    use: enabler
    suppose: for a follower
    attack: {stat: intellect, automatic: true, only: [animal]}
    on_hit: {until: fight, effects: {target: ease, add: 1, when: defense}}
  - name: Boast Fallen Flat
    part_of: Flamboyant Boast
    text: If your feat fails, name those who saw it. You are hindered against them until your next ten-minute recovery.
    use: enabler
    suppose: feat failed
    attack: {stat: intellect, range: very long, area: true, automatic: true}
    grants: {on_hit: true, until: ten minutes, effects: {target: ease, add: -1, when: marked foe}}
  - name: Boast Made Good
    part_of: Flamboyant Boast
    text: If your feat succeeds, name those who saw it. They are hindered for a round.
    use: enabler
    suppose: feat made
    attack: {stat: intellect, range: very long, area: true, automatic: true}
    on_hit: {until: next turn, effects: {target: ease, add: -1}}
  - name: Blinding Cold
    part_of: Cold Burst
    text: Right after your Cold Burst, pay for a level of Effort to roll again against those in it. A hit blinds, which hinders by two steps, until your next ten-minute recovery.
    use: enabler
    cost: 3
    pools: intellect
    no_edge: true
    suppose: just used
    attack: {stat: intellect, range: short, area: true, radius: 16, around: true}
    on_hit: {until: ten minutes, effects: {target: ease, add: -2}}
  - name: Careful Aim
    part_of: Careful Shot
    text: Spend an action aiming. On your next ranged attack, each level of damage Effort adds 5.
    use: action
    grants: {until: roll, effects: {target: effort damage, add: 2, when: ranged}}
  - name: Command Flesh
    part_of: Iron in the Blood
    text: Use Command Metal on flesh, as a hindered Intellect attack at short range for 7 damage.
    has: Command Metal
    use: action
    cost: 5
    pools: intellect
    attack: {stat: intellect, range: short, damage: 7, ease: -1}
  - name: Crush
    part_of: Grab
    text: Do 4 damage with no roll to a foe that you have grabbed, and 1 more for each step that you have grown in size.
    use: action
    attack: {stat: might, damage: 4, automatic: true, held: true}
    grants: {until: roll, effects: {target: damage, add: 0, when: power}, per_size: {target: damage, add: 1, when: power}}
  - name: Daunt
    part_of: Feat of Strength
    text: Use it after you succeed by brute force, to hinder a foe's next task.
    use: enabler
    cost: 1
    pools: might
    suppose: brute force
    attack: {stat: might, range: long, automatic: true}
    on_hit: {until: roll, effects: {target: ease, add: -1}}
  - name: Detect Spirit
    part_of: Open Inner Eye
    text: You can use it while your inner eye is open.
    reminder: You sense minds in short range.
    during: Open Inner Eye
    use: action
    cost: 2
    pools: intellect
  - name: Encore
    part_of: Master Entertainer
    text: Name the allies who have your Inspiring Ease. Until your next ten-hour recovery, each can bring this to one task, which is eased.
    use: lengthy
    to: ally
    targets: 10
    grants: {until: ten hours, brought: {once_per: ten hours, effects: {target: ease, add: 1}}}
  - name: Exploding Machine
    part_of: Recompile Machine
    text: Blow up a machine that you have recompiled, for 4 damage to all in immediate range of it.
    use: enabler
    suppose: held foe
    attack: {stat: intellect, range: long, damage: 4, area: true, radius: 4, automatic: true}
  - name: Firm Hold
    part_of: Grab
    text: Bring it to your task against a grabbed foe's escape, which is eased once for each step that you have grown in size.
    use: enabler
    suppose: hold on
    grants: {until: roll, effects: {target: ease, add: 0, when: noncombat}, per_size: {target: ease, add: 1, when: noncombat}}
  - name: In Character
    part_of: Perfect Stranger
    text: Bring it to a task in your role that you pay Effort for. It gets one more level free. You can do so three times.
    during: Perfect Stranger
    use: enabler
    once_per: hour
    times: 3
    grants: {until: roll, effects: {target: free effort, add: 1, when: [noncombat, with effort]}}
  - name: Made to Measure
    part_of: Weapon Master
    text: Bring it to a task to craft your kind of weapon, which is eased.
    use: enabler
    grants: {until: roll, effects: {target: ease, add: 1, skills: Crafting}}
  - name: Mounted Attack
    part_of: Mount
    text: Bring it to an attack that you make while riding your mount, for an asset.
    use: enabler
    grants: {until: roll, effects: {target: assets, add: 1, when: attack}}
    suppose: follower at hand
  - name: Nimble Shift
    part_of: Dexterity Shift
    text: Bring it to any other task of movement, which is eased once for each Dexterity Shift.
    use: enabler
    grants: {until: roll, effects: {target: ease, add: 1, when: noncombat}}
  - name: Rend Flesh
    part_of: Iron in the Blood
    text: Use Rend Metal on flesh, as a hindered Intellect attack at short range for 5 damage.
    has: Rend Metal
    use: action
    cost: 3
    pools: intellect
    attack: {stat: intellect, range: short, damage: 5, ease: -1}
  - name: Resonant Strike
    part_of: Resonant Palm
    text: Bring it to an unarmed attack on the creature that you are linked to, which is eased and reaches very long range. That ends the link.
    reminder: It reaches any distance, and through walls, if the GM overrules the range.
    use: enabler
    linked: true
    grants: {until: roll, effects: [{target: ease, add: 1, when: unarmed}, {target: range, add: 3, when: unarmed}]}
    suppose: foe out of reach
  - name: Revive
    part_of: Resuscitate
    text: A dead ally comes back with one major wound cleared, or an NPC with 1 health.
    reminder: They must have died in the last minute, and you must first succeed at a healing task of difficulty 6.
    use: action
    cost: 5
    pools: intellect
    escalates: 3
    to: ally
    handler: revive
    heals: {all: true, clears: {major: 1}, health: 1}
  - name: Shared Armor
    part_of: Electric Flight
    text: Pay for a level of Effort to share your Electric Armor with a passenger. Whoever attacks them in melee takes 3 damage, and they can bring this to a minor or moderate wound from electricity, and take none.
    during: Electric Armor
    use: enabler
    cost: 3
    pools: intellect
    to: ally
    late: true
    against: electricity
    suppose: at hand
    grants:
      until: ten minutes
      effects: {target: thorns, add: 3}
      brought: {effects: [{target: wound steps, add: 3, when: minor wound}, {target: wound steps, add: 3, when: moderate wound}]}
  - name: Shatter
    part_of: Psychokinetic Attack
    text: Roll to destroy an object, eased by three steps.
    reminder: It can be up to half your size.
    use: action
    cost: 5
    pools: intellect
    attack: {stat: intellect, range: short, ease: 3, optional: true}
  - name: Short Out
    part_of: Control Electric Device
    text: A device that you have shorted out does 1 damage in the immediate area around it.
    use: enabler
    situational: true
    attack: {stat: intellect, range: long, damage: 1, area: true, radius: 2, automatic: true}
  - name: Sorcerous Suggestion
    part_of: Open Inner Eye
    text: While your inner eye is open, make an Intellect attack in short range. After a hit, the foe cannot attack the party for a round.
    reminder: It takes one simple action that you name.
    during: Open Inner Eye
    use: action
    cost: 2
    pools: intellect
    attack: {stat: intellect, range: short}
    on_hit: {until: next turn, effects: {target: controlled, add: 1}}
  - name: Squeeze
    part_of: Constrict
    text: Do 5 damage with no roll to a foe that you are constricting.
    use: action
    attack: {stat: might, damage: 5, automatic: true, held: true}
  - name: Stone Squeeze
    part_of: Golem Grip
    text: Do 4 damage with no roll to a foe in your grip.
    use: action
    attack: {stat: might, damage: 4, automatic: true, held: true}
  - name: Swarm Bites
    part_of: Insect Eruption
    text: Your swarm does 2 damage in an immediate area, with no roll.
    during: Insect Eruption
    use: action
    attack: {stat: intellect, range: long, damage: 2, area: true, radius: 2, automatic: true}
  - name: Tend Flesh
    part_of: Repair Flesh
    text: Touch someone to add 2 to their next recovery.
    use: action
    cost: 3
    pools: intellect
    to: anyone
    touch: true
    grants: {until: action, own: true, effects: {target: recovery, add: 2}}
  - name: Tireless Shift
    part_of: Resilience Shift
    text: Bring it to a task of endurance, which is eased once for each Resilience Shift.
    use: enabler
    grants: {until: roll, effects: {target: ease, add: 1, when: noncombat}}
  - name: Vanish
    part_of: Invisibility Cypher
    text: Turn invisible again. Your defense is eased by four steps. Your next attack is eased by two, and leaves you visible.
    reminder: Anything else that is conspicuous leaves you visible too.
    during: Invisibility Cypher
    use: action
    grants: {until: hour, charges: 1, effects: [{target: ease, add: 2, when: attack}, {target: ease, add: 4, when: defense}]}
  - name: Wake Renewed
    part_of: Still As a Statue
    text: After 24 hours as a statue, clear three wounds, the worst first. Then stop being one.
    during: Still As a Statue
    use: enabler
    once_per: ten hours
    situational: true
    heals: {worst: 3}
