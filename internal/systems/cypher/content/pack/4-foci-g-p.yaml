format: 1
system: cypher

foci:
  - name: Grows to Towering Heights
    text: Becomes a giant.
    genres: [Superheroes]
    tier_1: [Enlarge, Longstrider, Mighty Leap]
    tree:
      - {tier: 2, ability: Preternaturally Strong, after: [Enlarge]}
      - {tier: 2, ability: Scary Big, after: [Enlarge]}
      - {tier: 3, ability: Bigger, after: [Preternaturally Strong, Scary Big, Towering Throw]}
      - {tier: 3, ability: Towering Throw, after: [Bigger, Preternaturally Strong, Scary Big]}
      - {tier: 4, ability: Huge, after: [Bigger, Towering Strike]}
      - {tier: 4, ability: Towering Strike, after: [Huge, Towering Throw]}
      - {tier: 5, ability: Gargantuan, after: [Huge, Might for Mind]}
      - {tier: 5, ability: Might for Mind, after: [Gargantuan, Towering Strike]}
      - {tier: 6, ability: Colossal, after: [Gargantuan, Grab]}
      - {tier: 6, ability: Grab, after: [Colossal, Might for Mind]}
  - name: Howls at the Moon
    text: Turns into a savage beast.
    genres: [Dungeon Fantasy, Swords & Sorcery, Epic Fantasy, Superheroes]
    tier_1: [Beast Form, Call Upon the Beast, Keen Eye]
    tree:
      - {tier: 2, ability: Beast Senses, after: [Beast Form]}
      - {tier: 2, ability: Controlled Change, after: [Beast Form]}
      - {tier: 2, ability: Scales, after: [Beast Form]}
      - {tier: 2, ability: Talons or Claws, after: [Beast Form]}
      - {tier: 3, ability: Bigger Beast Form, after: [Controlled Change, Scales]}
      - {tier: 3, ability: Sleeker Beast Form, after: [Beast Senses, Talons or Claws]}
      - {tier: 3, ability: Wounded Fury III, after: [Scales]}
      - {tier: 4, ability: Beast Healing, after: [Bigger Beast Form, Sleeker Beast Form]}
      - {tier: 4, ability: Greater Controlled Change, after: [Bigger Beast Form, Sleeker Beast Form]}
      - {tier: 4, ability: Poison Bite, after: [Bigger Beast Form, Wounded Fury III]}
      - {tier: 4, ability: Wings, after: [Sleeker Beast Form]}
      - {tier: 5, ability: Brute Squad, after: [Beast Healing, Wings]}
      - {tier: 5, ability: Enhanced Beast Form, after: [Greater Controlled Change, Poison Bite]}
      - {tier: 6, ability: Constrict, after: [Enhanced Beast Form]}
      - {tier: 6, ability: Lethal Capability, after: [Brute Squad]}
      - {tier: 6, ability: Perfect Control, after: [Brute Squad, Enhanced Beast Form]}
  - name: Hunts
    text: Runs down a chosen quarry.
    genres: [Dungeon Fantasy, Swords & Sorcery, Epic Fantasy, Hard Science Fiction, Space Opera, Postapocalypse, Superheroes]
    tier_1: [Hunter's Determination, Knowledge of Nature, Sneak Attack]
    tree:
      - {tier: 2, ability: Fast Kill, after: [Hunter's Determination, Sneak Attack]}
      - {tier: 2, ability: Quarry II, after: [Hunter's Determination, Sneak Attack]}
      - {tier: 3, ability: Awareness, after: [Fast Kill]}
      - {tier: 3, ability: Horde Fighting, after: [Fast Kill, Quarry II]}
      - {tier: 3, ability: Poison Crafter, after: [Quarry II]}
      - {tier: 4, ability: Better Sneak Attack, after: [Awareness, Horde Fighting, Sprint and Grab], needs: [Sneak Attack]}
      - {tier: 4, ability: Sprint and Grab, after: [Better Sneak Attack, Horde Fighting, Poison Crafter]}
      - {tier: 5, ability: Damage Dealer II, after: [Better Sneak Attack, Sprint and Grab]}
      - {tier: 5, ability: Hunter's Drive, after: [Sprint and Grab], needs: [Quarry II]}
      - {tier: 6, ability: Escape Plan, after: [Damage Dealer II, Hunter's Drive]}
      - {tier: 6, ability: Lethal Strike, after: [Damage Dealer II, Hunter's Drive]}
      - {tier: 6, ability: Multiple Quarries, after: [Hunter's Drive], needs: [Quarry II]}
  - name: Infiltrates
    text: Gets inside by stealth and disguise.
    genres: [Dungeon Fantasy, Swords & Sorcery, Epic Fantasy, Hard Science Fiction, Space Opera, Postapocalypse, Superheroes]
    tier_1: [Fast Talk, Letting Their Guard Down, Master of Disguise, Natural Sneak]
    tree:
      - {tier: 2, ability: Awareness, after: [Master of Disguise, Natural Sneak]}
      - {tier: 2, ability: Flight Not Fight, after: [Master of Disguise, Natural Sneak]}
      - {tier: 3, ability: Blend In, after: [Flight Not Fight, Scrutinize Defenses]}
      - {tier: 3, ability: Defend and Respond, after: [Awareness, Scrutinize Defenses]}
      - {tier: 3, ability: Scrutinize Defenses, after: [Awareness, Blend In, Defend and Respond, Flight Not Fight]}
      - {tier: 4, ability: Convenient Device, after: [Scrutinize Defenses]}
      - {tier: 5, ability: Invisibility, after: [Convenient Device]}
      - {tier: 5, ability: Persistence Training, after: [Convenient Device]}
      - {tier: 6, ability: Brainwashing, after: [Persistence Training]}
      - {tier: 6, ability: Spring Away, after: [Invisibility]}
  - name: Leads
    text: Gathers followers and directs them.
    genres: [Dungeon Fantasy, Swords & Sorcery, Epic Fantasy, Hard Science Fiction, Space Opera, Postapocalypse, Superheroes]
    tier_1: [Always Witty, Inspiring Suggestion, Lighting a Fire Under Them]
    tree:
      - {tier: 2, ability: Basic Follower, after: [Inspiring Suggestion, Lighting a Fire Under Them, Natural Leader]}
      - {tier: 2, ability: Natural Leader, after: [Basic Follower, Inspiring Suggestion, Lighting a Fire Under Them]}
      - {tier: 3, ability: Advanced Command, after: [Basic Follower, Natural Leader]}
      - {tier: 3, ability: Expert Follower, after: [Basic Follower]}
      - {tier: 4, ability: Calm, after: [Advanced Command, Expert Follower]}
      - {tier: 4, ability: Captivate or Inspire, after: [Expert Follower]}
      - {tier: 5, ability: Improved Follower, after: [Basic Follower, Expert Follower], needs: [Captivate or Inspire]}
      - {tier: 5, ability: Stimulate, after: [Calm, Captivate or Inspire]}
      - {tier: 6, ability: Band of Followers, after: [Improved Follower, Stimulate]}
      - {tier: 6, ability: Mind of a Leader, after: [Improved Follower, Stimulate]}
  - name: Masters Telekinesis
    text: Moves things by thought.
    genres: [Dungeon Fantasy, Space Opera, Superheroes]
    tier_1: [Push, Steady Hand, Telekinesis]
    tree:
      - {tier: 2, ability: Deflect Attacks, after: [Push, Telekinesis]}
      - {tier: 2, ability: Energize Object, after: [Steady Hand, Telekinesis]}
      - {tier: 3, ability: Armoring Debris, after: [Energize Object]}
      - {tier: 3, ability: Enhance Strength, after: [Deflect Attacks]}
      - {tier: 4, ability: Apportation, after: [Enhance Strength, Armoring Debris]}
      - {tier: 4, ability: Mind for Speed, after: [Enhance Strength, Armoring Debris]}
      - {tier: 5, ability: Psychokinetic Attack, after: [Apportation, Mind for Speed]}
      - {tier: 6, ability: Improved Apportation, after: [Psychokinetic Attack], needs: [Apportation]}
      - {tier: 6, ability: Reshape, after: [Psychokinetic Attack]}
  - name: Masters Weaponry
    text: Perfects one weapon.
    genres: [Dungeon Fantasy, Swords & Sorcery, Epic Fantasy, Hard Science Fiction, Space Opera, Postapocalypse, Superheroes]
    gear: [
      Light Weapon, Medium Weapon, Heavy Weapon, Simple Knife, Club, Hunting Knife, Nightstick, Rapier, Dagger, Handaxe, Blowgun,
      Light Handgun, Light Blaster, Needler, Rusted Knife, Apex Edge Knife, Monomolecular Blade, Machete, Mace, Bat, Hammer, Broadsword,
      Battleaxe, Saber, Quarterstaff, Bow, Light Crossbow, Medium Handgun, Rifle, Medium Blaster, Vacuum Pistol, Sawed-Off Shotgun,
      Submachine Gun, Maul, Shotgun, Greatsword, Greataxe, Heavy Crossbow, Heavy Handgun, Heavy Blaster Pistol, Vacuum Assault Rifle,
      Assault Rifle]
    tier_1: [Battle Competence, Display of Skill, Weapon Master]
    tree:
      - {tier: 2, ability: Careful Shot, after: [Weapon Master]}
      - {tier: 2, ability: Perfect Attack, after: [Battle Competence]}
      - {tier: 2, ability: Throw Weapon, after: [Display of Skill]}
      - {tier: 3, ability: Disarming Strike, after: [Careful Shot, Perfect Attack, Throw Weapon]}
      - {tier: 3, ability: Rapid Attack, after: [Careful Shot, Perfect Attack, Throw Weapon]}
      - {tier: 3, ability: Spray, after: [Careful Shot]}
      - {tier: 4, ability: Never Fumble, after: [Disarming Strike]}
      - {tier: 4, ability: Rival Talent, after: [Rapid Attack]}
      - {tier: 4, ability: Special Shot, after: [Rapid Attack, Spray]}
      - {tier: 5, ability: Arc Spray, after: [Rival Talent, Special Shot]}
      - {tier: 5, ability: That Was a Feint, after: [Never Fumble, Rival Talent]}
      - {tier: 6, ability: Lethal Strike, after: [That Was a Feint]}
      - {tier: 6, ability: Perfect Follow-Through, after: [That Was a Feint]}
      - {tier: 6, ability: Shot Collision, after: [Arc Spray, That Was a Feint]}
  - name: Moves Like the Wind
    text: Outruns everything.
    genres: [Dungeon Fantasy, Swords & Sorcery, Epic Fantasy, Space Opera, Superheroes]
    tier_1: [Fleet of Foot, Get Out, Recover Faster]
    tree:
      - {tier: 2, ability: Escape, after: [Fleet of Foot]}
      - {tier: 2, ability: Obstacle Running, after: [Fleet of Foot, Get Out]}
      - {tier: 3, ability: Incredible Running Speed, after: [Obstacle Running]}
      - {tier: 3, ability: Speedy Threat, after: [Obstacle Running, Escape]}
      - {tier: 4, ability: Blink of an Eye, after: [Incredible Running Speed]}
      - {tier: 4, ability: Increasing Determination, after: [Incredible Running Speed, Speedy Threat]}
      - {tier: 4, ability: Speed for Mind, after: [Speedy Threat]}
      - {tier: 5, ability: Go to Ground, after: [Blink of an Eye, Increasing Determination, Speed for Mind]}
      - {tier: 5, ability: Hard to See, after: [Blink of an Eye]}
      - {tier: 6, ability: Speed Surge, after: [Go to Ground, Hard to See]}
      - {tier: 6, ability: Up to Speed, after: [Hard to See]}
  - name: Never Says Die
    text: Keeps getting up.
    genres: [Dungeon Fantasy, Swords & Sorcery, Epic Fantasy, Hard Science Fiction, Space Opera, Postapocalypse, Superheroes]
    tier_1: [Determination, Push on Through, Safe Fall]
    tree:
      - {tier: 2, ability: Always Mighty, after: [Push on Through, Safe Fall]}
      - {tier: 2, ability: Ignore the Pain, after: [Push on Through, Safe Fall]}
      - {tier: 3, ability: Blood Fever, after: [Hidden Reserves, Ignore the Pain]}
      - {tier: 3, ability: Hidden Reserves, after: [Always Mighty, Blood Fever]}
      - {tier: 4, ability: Increasing Determination, after: [Blood Fever]}
      - {tier: 4, ability: Outlast the Foe, after: [Hidden Reserves]}
      - {tier: 5, ability: Not Dead Yet, after: [Increasing Determination, Outlast the Foe]}
      - {tier: 6, ability: Final Defiance, after: [Not Dead Yet]}
      - {tier: 6, ability: Ignore Affliction, after: [Not Dead Yet]}
  - name: Performs Feats of Strength
    text: Lifts, breaks and hurls.
    genres: [Dungeon Fantasy, Swords & Sorcery, Epic Fantasy, Hard Science Fiction, Space Opera, Postapocalypse, Superheroes]
    tier_1: [Always Mighty, Hitting Harder, Inspiring Display]
    tree:
      - {tier: 2, ability: Desperate Feat, after: [Always Mighty, Hitting Harder, Inspiring Display]}
      - {tier: 2, ability: Feat of Strength, after: [Always Mighty, Hitting Harder]}
      - {tier: 2, ability: Naturally Strong, after: [Hitting Harder, Inspiring Display]}
      - {tier: 3, ability: Deep Reserves, after: [Desperate Feat, Feat of Strength]}
      - {tier: 3, ability: Iron Fist, after: [Desperate Feat, Naturally Strong]}
      - {tier: 4, ability: Amazing Strength, after: [Deep Reserves]}
      - {tier: 4, ability: Throw, after: [Iron Fist]}
      - {tier: 5, ability: Brute Strike, after: [Amazing Strength, Throw]}
      - {tier: 6, ability: Brute Squad, after: [Brute Strike]}
      - {tier: 6, ability: Jump Attack, after: [Brute Strike]}
