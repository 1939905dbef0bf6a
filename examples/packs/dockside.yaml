# yaml-language-server: $schema=../../docs/schemas/red-pack.json
# Homebrew for a campaign in a flooded port. Try: referee --packs examples/packs find dock
format: 1
system: red

conditions:
  - name: Wired
    text: Initiative +2 and every check +1, for ten minutes.
    seconds: 600
    ended: comes down
    effects: [{target: initiative, add: 2}, {target: check, add: 1}]

weapons:
  - name: Rivet Gun
    text: A shipyard tool with its safety filed off.
    skill: Handgun
    dice: 4
    rof: 1
    hands: 1
    price: 100
    range: Pistol
    magazine: 6
    caliber: rivet
    form: bullet # which types of ammunition are made for it
  - {name: Cargo Hook, skill: Melee Weapon, dice: 2, rof: 2, hands: 1, price: 20, concealable: true}
  # An innate weapon is not sold. This one comes with the implant below.
  - {name: Winch Claw, skill: Melee Weapon, dice: 3, rof: 1, innate: true}

armor:
  - {name: Diving Hardsuit, sp: 14, penalty: -2, price: 500, suit: true}
  # A correction changes the keys that it gives, and keeps the others.
  - {name: Kevlar, corrects: true, sp: 8}

gear:
  - {name: Night Shift, text: A patch that keeps dockers going., price: 50, drug: true, use: {condition: Wired}}

cyberware:
  - {name: Winch Arm, text: A claw on ten metres of cable., host: Cyberarm, slots: 2, price: 500, loss: 7, weapon: Winch Claw}
  - name: Ballast Lungs
    text: Endurance +2.
    reminder: Its owner can stay under water for an hour.
    host: internal
    price: 500
    loss: 7
    effects: {target: check, add: 2, skills: Endurance}

foes:
  - name: Dock Rat
    text: Knows every ladder on the quay.
    sheet: {combat_number: 10, max_hp: 25, armor: {body: kevlar}, weapons: [rivet gun, cargo hook]}
  - name: Salvage Diver
    text: Comes up under the boat.
    sheet: {combat_number: 12, max_hp: 40, armor: diving hardsuit, cyberware: [cyberarm, winch arm, ballast lungs]}
