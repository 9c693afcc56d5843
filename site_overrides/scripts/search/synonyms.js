// Words that players use for one another in any game. What is particular to one game belongs in its aliases.

import { isEnglish, termOf } from "./terms.js";

const GROUPS = `
attack strike hit, fight combat battle brawl, shoot fire shot, stab slash melee, dodge evade avoid duck
block parry deflect, defend defense protect guard, protect shield ward, damage harm hurt injure injury wound, kill slay murder assassinate
die death dead dying, unconscious knockout faint ko, heal cure mend treat recover restore, hp health, revive resurrect raise
rest sleep nap, tired fatigue exhaustion stamina endurance, poison venom toxin, disease sick illness plague infection
burn fire flame, freeze ice frost cold, lightning electric electricity shock thunder, explode explosion blast bomb
drown suffocate choke asphyxiate, starve hunger hungry, thirst dehydration, fall drop plummet, stun daze paralyze
grapple wrestle grab, tie bind restrain, pierce penetrate, break smash destroy shatter, fix repair mend
roll check test, reroll retry, fail failure botch fumble, succeed success pass, crit critical, odds chance probability
bonus modifier, penalty modifier, difficulty dc, cr challenge, lvl lv level, dmg damage, opposed contested versus vs, turn round, initiative init
xp exp experience, gain earn, improve increase raise upgrade boost, lower reduce decrease, max maximum cap limit, min minimum
extra additional multiple, two double dual twice, stat attribute ability, feat perk talent, class archetype
race species ancestry, job career profession occupation, flaw drawback weakness disadvantage, pc character hero
enemy foe opponent, monster creature beast, animal beast pet, ally friend teammate companion, gm dm referee
make create build craft, choose pick select, learn train study, start begin, help assist aid, stop cancel prevent block, remove banish expel dispel rid
spell magic power, cast spellcasting, wizard mage sorcerer caster, priest cleric, psychic psionic psi, mind mental brain
summon conjure, ghost spirit specter phantom, demon devil fiend, zombie undead skeleton, fairy faerie fae fey
elf elven elvish, dwarf dwarven dwarvish, orc orcish, god deity divine holy, curse hex, portal gate rift
future prophecy foresee predict, control command dominate manipulate, transform become shapeshift morph polymorph
talk speak speech communicate, language tongue, persuade convince persuasion, lie bluff deceive deception trick fool swindle
intimidate threaten scare frighten, fear afraid terror panic, seduce flirt, haggle bargain barter, question interrogate ask
sneak stealth, hide conceal, steal rob thief theft larceny, find locate detect search sense, notice spot see perceive
hear listen, follow track tail trail, escape flee, fake false forge counterfeit, investigate examine inspect
run sprint dash, jump leap, climb scale, fly flight pilot, move movement walk, fast quick speed, carry lift haul
drive steer, far distance range, duration lasts, big large huge giant, small little tiny, near close nearby
buy purchase, cost price, money gold cash coin wealth, rich wealthy, gear equipment item tool, kit set tools
gun firearm, ammo ammunition bullet, knife dagger, sword blade, bow archery, armor protection, clothes clothing outfit
ship starship spaceship spacecraft vessel, boat ship, car vehicle truck, horse mount steed, robot android droid
computer laptop terminal, machine device gadget, phone cellphone smartphone, radio comms, flashlight torch lantern
doctor medic physician healer, medicine medical medic, drug medication, police cop, soldier military army, lawyer legal law
plant tree herb, forest woods wilderness, sea ocean, water underwater, air wind, stone rock earth, dark darkness shadow
corpse body, food rations, music song sing, smart intelligent clever, strong strength, crazy insane madness sanity
bribe persuade, discount bargain, hypnosis hypnotize mesmerize enthrall, bleed blood, learn knowledge know lore, open unlock
disarm defuse disable, change switch swap, calm soothe, argument dispute quarrel, quiet silent, past history, blind dazzle
appearance look, surprise ambush, throw hurl toss, wear don, weight heavy, drink alcohol drunk liquor booze, perform entertain
track footprint spoor tracking, wall barrier, create conjure, vanish disappear invisible, clone duplicate copy, levitate float hover
emotion feeling mood, angry anger rage fury berserk, thought mind, oath vow promise, truth honest, rumor gossip, clue evidence
decode decrypt decipher, code cipher encryption, brave courage fearless, exhausted tired weary, recover recuperate recharge regain
enemy adversary villain, minion henchman mook goon, storm tempest, tornado whirlwind cyclone, sleep drowsy slumber asleep
sneak creep prowl skulk, hide camouflage, gamble bet wager, worth value appraise, wage salary income pay, jail prison cell
gap chasm ravine, pull drag tug, push shove, smell scent sniff, watch observe, alert awareness, disguise impersonate pretend
weaken enfeeble drain, fatal lethal deadly, air oxygen breathe, ritual rite ceremony, leader captain commander, rope cord
teleport blink, dimension plane realm, soul spirit, wing flight, grow enlarge, language translate, hard difficult, easy simple
unnoticed unseen undetected, charm bewitch enchant, famous renown notoriety, make generate generation, stop end undo, polite etiquette manners
`;

// The first word of a line is found by the others, but not they by it.
const EXAMPLES = `
animal dog wolf cat bear bird rat snake eagle hawk lion tiger deer
monster dragon troll ogre beholder owlbear
undead zombie skeleton vampire lich mummy wraith
gun pistol rifle revolver shotgun smg uzi glock musket
rifle ak ak47 m16 ar15 carbine
sword katana rapier scimitar saber cutlass machete longsword broadsword
club mace cudgel baton bat staff quarterstaff
armor helmet breastplate chainmail vest
vehicle car truck van motorcycle motorbike tank jeep
boat canoe raft yacht
music guitar lute violin piano drum flute
acrobatics backflip cartwheel flip somersault
lock safe padlock chest
grenade molotov flashbang
bomb mine c4 tnt dynamite
medicine bandage stitch splint cpr tourniquet
disease flu fever
guard sentry bouncer watchman
weather rain snow fog storm
explosion fireball
unarmed judo boxing fistfight headbutt
grapple headlock pin chokehold
spear lance bayonet
pistol magnum derringer flintlock
doctor nurse paramedic surgeon
steal shoplift pilfer swipe
aircraft plane helicopter jet glider
`;

/** @type {Map<string, string[]>} */
const byTerm = new Map();
for (const group of GROUPS.trim().split(/, |\n/)) {
  const words = group.split(" ");
  for (const word of words) byTerm.set(termOf(word), [...synonymsOf(word), ...words]);
}
for (const line of EXAMPLES.trim().split("\n")) {
  const [general, ...examples] = line.split(" ");
  for (const example of examples) byTerm.set(termOf(example), [...synonymsOf(example), general]);
}

/** @param {string} word */
export function synonymsOf(word) {
  return (isEnglish && byTerm.get(termOf(word))) || [];
}
