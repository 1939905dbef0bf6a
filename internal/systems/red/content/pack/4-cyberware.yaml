format: 1
system: red

# A host that is not an implant (internal, external, fashionware) holds seven.
cyberware:
  - {name: Neural Link, price: 500, loss: 7, holds: 5, most: 1, text: Holds five pieces of neuralware.}
  - name: Interface Plugs
    text: Connects to smartguns, decks and vehicles.
    host: Neural Link
    price: 500
    loss: 7
    effects: {target: smartlink, add: 1}
  - {name: Subdermal Grip, host: Neural Link, price: 100, loss: 3, effects: {target: smartlink, add: 1}, text: Connects to smartguns.}
  - {name: Kerenzikov, host: Neural Link, price: 500, loss: 14, excludes: speedware, effects: {target: initiative, add: 2}, text: Initiative +2.}
  - name: Sandevistan
    text: For an Action, initiative +3 for a minute. Then it cools for an hour.
    host: Neural Link
    price: 500
    loss: 7
    excludes: speedware
    use: {condition: Sandevistan Running, cooldown: Sandevistan Cooling}
  - {name: Chipware Socket, host: Neural Link, price: 500, loss: 7, holds: 1, text: Holds one chip.}
  - name: Pain Editor
    text: No Seriously Wounded penalty.
    host: Chipware Socket
    price: 1000
    loss: 14
    effects: {target: check, add: 2, when: seriously wounded, group: pain}
  - {name: Skill Chip, host: Chipware Socket, price: 500, loss: 7, chip: 3, text: One skill counts as level 3.}

  - {name: Cybereye, price: 100, loss: 7, holds: 3, most: 2, text: Holds three options., reminder: A pair is proof against teargas.}
  - name: Targeting Scope
    text: Aimed shots +1. Guides smart rounds.
    host: Cybereye
    price: 500
    loss: 3
    effects: [{target: check, add: 1, when: aimed}, {target: targeting, add: 1}]
  - name: TeleOptics
    text: Single shots +1 from 51 m.
    host: Cybereye
    price: 500
    loss: 3
    effects: {target: check, add: 1, when: [attack, far], unless: autofire, group: magnification}
  - name: Image Enhance
    text: Perception by sight, Lip Reading and Conceal/Reveal Object +2.
    host: Cybereye
    pair: true
    price: 500
    loss: 3
    effects: {target: check, add: 2, when: sight, skills: [Perception, Lip Reading, Conceal/Reveal Object]}
  - name: Low Light/IR/UV
    text: Sees through smoke and darkness.
    host: Cybereye
    pair: true
    slots: 2
    price: 500
    loss: 3
    effects: {target: check, add: 4, when: obscured, group: night sight}
  - {name: Anti-Dazzle, host: Cybereye, pair: true, price: 100, loss: 2, effects: {target: immunity, add: 1, when: [flash, sight]}, text: Flashes do nothing.}

  - {name: Cyberaudio Suite, price: 500, loss: 7, holds: 3, most: 1, text: Holds three options.}
  - name: Amplified Hearing
    text: Perception by hearing +2.
    host: Cyberaudio Suite
    price: 100
    loss: 3
    effects: {target: check, add: 2, when: hearing, skills: Perception}
  - name: Voice Stress Analyzer
    text: Human Perception and Interrogation +2.
    host: Cyberaudio Suite
    price: 100
    loss: 3
    effects: {target: check, add: 2, skills: [Human Perception, Interrogation]}
  - {name: Level Damper, host: Cyberaudio Suite, price: 100, loss: 2, effects: {target: immunity, add: 1, when: [flash, hearing]}, text: Loud noise does nothing.}

  - name: Grafted Muscle and Bone Lace
    text: BODY +2, up to 10.
    host: internal
    price: 1000
    loss: 14
    stacks: true
    effects: [{target: body, add: 2}, {target: body, at_most: 10}]
  - {name: Enhanced Antibodies, host: internal, price: 500, loss: 2, effects: {target: healing multiplier, add: 1}, text: Heals twice BODY a day.}
  - {name: Toxin Binders, host: internal, price: 100, loss: 2, effects: {target: check, add: 2, skills: Resist Torture/Drugs}, text: Resist Torture/Drugs +2.}
  - {name: Nasal Filters, host: internal, price: 100, loss: 2, effects: {target: immunity, add: 1, when: gas}, text: Gas does nothing.}
  - name: AudioVox
    text: Acting +2.
    reminder: Singing +2.
    host: internal
    price: 500
    loss: 3
    effects: {target: check, add: 2, skills: Acting}
  - {name: Skin Weave, host: external, price: 500, loss: 7, sp: 7, text: SP 7 all over. Mends 1 with each day of rest.}
  - {name: Subdermal Armor, host: external, price: 1000, loss: 14, sp: 11, text: SP 11 all over. Mends 1 with each day of rest.}
  - {name: Fashionware, host: fashionware, price: 100, fashion: true, reminder: For looks. The GM decides what it does.}

  - {name: Cyberarm, price: 500, loss: 7, holds: 4, most: 2, effects: {target: brawling dice, at_least: 2}, text: Brawling does at least 2d6. Holds four options.}
  - {name: Scratchers, host: Cyberarm, organic: true, price: 100, loss: 2, weapon: Scratchers, text: A light melee weapon.}
  - {name: Big Knucks, host: Cyberarm, organic: true, price: 100, loss: 3, weapon: Big Knucks, text: A medium melee weapon.}
  - {name: Rippers, host: Cyberarm, organic: true, price: 500, loss: 3, weapon: Rippers, text: A medium melee weapon.}
  - {name: Slice 'N Dice, host: Cyberarm, organic: true, price: 500, loss: 3, weapon: Slice 'N Dice, text: A medium melee weapon.}
  - {name: Wolvers, host: Cyberarm, organic: true, price: 500, loss: 7, weapon: Wolvers, text: A heavy melee weapon.}
  - {name: Popup Melee Weapon, host: Cyberarm, slots: 2, price: 500, loss: 7, reminder: Hides a one-handed melee weapon in the arm.}
  - {name: Popup Ranged Weapon, host: Cyberarm, slots: 2, price: 500, loss: 7, reminder: Hides a one-handed ranged weapon in the arm.}
  - {name: Popup Grenade Launcher, host: Cyberarm, slots: 2, price: 500, loss: 7, weapon: Popup Grenade Launcher, text: Holds one grenade.}
  - {name: Popup Shield, host: Cyberarm, slots: 3, price: 500, loss: 7, weapon: Popup Shield, text: A 10 HP shield that takes no Action.}
  - {name: Medscanner, host: Cyberarm, slots: 2, price: 500, loss: 7, effects: {target: check, add: 2, skills: [First Aid, Paramedic]}, text: First Aid and Paramedic +2.}
  - name: Techscanner
    text: The seven repair skills +2.
    host: Cyberarm
    slots: 2
    price: 500
    loss: 7
    effects:
      target: check
      add: 2
      skills: [Basic Tech, Cybertech, Electronics/Security Tech, Weaponstech, Air Vehicle Tech, Land Vehicle Tech, Sea Vehicle Tech]

  - {name: Cyberleg, price: 100, loss: 3, holds: 3, most: 2, text: Holds three options.}
  - {name: Skate Foot, host: Cyberleg, pair: true, price: 500, loss: 3, effects: {target: run, add: 6}, text: Running goes 6 m farther.}

  - name: Linear Frame Sigma
    text: BODY is 12.
    borg: true
    excludes: frame
    price: 1000
    loss: 14
    needs: {Grafted Muscle and Bone Lace: 1}
    needs_body: 6
    effects: {target: body, set: 12, group: frame}
  - name: Linear Frame Beta
    text: BODY is 14.
    borg: true
    excludes: frame
    price: 5000
    loss: 14
    needs: {Grafted Muscle and Bone Lace: 2}
    needs_body: 8
    effects: {target: body, set: 14, group: frame}

therapies:
  - {name: Standard, price: 500, dv: 15, dice: 2}
  - {name: Extreme, price: 1000, dv: 17, dice: 4}
