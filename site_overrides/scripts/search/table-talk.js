// What players call a rule at any table, and what rulebooks tend to head it. Single words are in synonyms.js.

import { isEnglish, isFiller, termOf, wordsOf } from "./terms.js";

const SAYINGS = `
who goes first, who acts first, who starts, order of play, order of turns, order of combat, turn order, whose turn, initiative = initiative, turn order
dual wield, two weapons, two swords, weapon in each hand, off hand, akimbo = two weapon fighting, dual wielding, two weapon
natural 20, nat 20, rolled a 20, double damage = critical hit, critical success, crits
natural 1, nat 1, rolled a 1, critical fail, crit fail = fumble, critical failure, botch
zero hp, 0 hp, zero hit points, 0 hit points, zero health, no hp left, out of hit points, downed, bleeding out, about to die = 0 hit points, zero hit points, dying, death, unconscious
stop bleeding, stop bleeding out, stop dying, patch up, bandage = stabilizing, first aid, healing
get hp back, regain hp, recover hp, regain hit points, get health back, heal up = healing, recovery, resting
sleep for the night, make camp, night of sleep, overnight = long rest, resting, camping
take a break, catch my breath, breather = short rest, quick rest, resting
non lethal, nonlethal, knock out, take alive, subdue, pull a punch = knocking out, nonlethal damage, subdual
punch, kick, fist fight, bare hands, bare handed, no weapon = unarmed, brawling
hit with a chair, bar stool, broken bottle, makeshift weapon = improvised weapon
wrestle, hold down, pin down, tackle, grab someone = grappling, grab
push over, knock over, knock down, trip, push someone, push back = shove, knockdown, prone, trip
lying down, stand up, get up, on the ground = prone
run away, retreat, leave combat, escape a fight, back away, leave melee = flee, retreat, disengage, withdraw
free attack, attack of opportunity, aoo, parting shot, run past = opportunity attack, attack of opportunity, free strike
hold action, hold my turn, act later, wait for, overwatch = ready, delay, waiting
hide behind, behind a wall, duck behind, take cover = cover
sneak up, catch off guard, get the drop, jump someone, ambush = surprise, ambush
assist a friend, help a friend, help an ally, team up, aid another, teamwork = help, working together, assist, teamwork
finish off, execute, mercy kill, killing blow = coup de grace, helpless
aoe, splash damage, blast radius, hit everyone, many targets = area of effect, area attack, multiple targets
damage over time, dot = ongoing damage, persistent damage
status effect, debuff, ailment = conditions
cant move, unable to move, held in place, rooted, tied up = restrained, immobile, stuck
cant see, blind fighting, fight in the dark = blinded, unseen, darkness
see in the dark, night vision, infravision = darkvision, night vision, low light vision
hold my breath, drown, out of air, run out of oxygen, choking = suffocation, drowning
starve, hungry, no food, go without food, thirsty = starvation, food and water, hunger, deprivation
fall damage, fall off, fall from a height = falling
how much can i carry, carry weight, weight limit, too heavy, overloaded, overburdened, inventory limit = encumbrance, carrying capacity, lifting and carrying, inventory
how far can i move, move per turn, walking speed = movement, speed
walk in a day, travel per day, long journey, overland, hike = travel pace, travel, journey
horseback, ride a horse, cavalry = mounted combat, riding, mounts
money, currency, cash, exchange rate = coinage, currency, coins, wealth, gold
go shopping, buy things, buy stuff, buy gear, price list, how much does it cost = prices, equipment, buying, goods and services
sell loot, sell stuff, sell items = selling
make items, make things, build things, forge a weapon = crafting
time off, between adventures, between sessions, free time = downtime
level up, gain a level, next level, get stronger, improve my character, spend xp = leveling up, advancement, gaining levels, experience
make a character, new character, build a character, roll up, chargen = character creation, creating a character
second class, two classes, dual class, dip = multiclassing
how hard, target number, set the dc, what do i need to roll = difficulty, target number, challenge rating
roll against each other, roll off, arm wrestle, tug of war = contest, opposed, contested
roll twice, take the higher = advantage
balance an encounter, balance a fight, fair fight, how many monsters, plan a fight = encounter difficulty, building encounters, building battles, encounters
make my own monster, homebrew monster, custom monster, design a monster = creating monsters, monster creation, npc statistics
put on armor, take off armor, don armor = donning, getting into armor
go berserk, berserk, enraged, bloodlust = rage, frenzy, berserk
read minds, mind reading, hear thoughts, read thoughts = telepathy, thoughts, mind reading
mind control, control someone, brainwash, take over a mind = dominate, mind control, charm
move things with my mind, move objects with my mind, lift with my mind = telekinesis
bring back the dead, bring back to life, back from the dead, rez, revive = resurrection, raise dead, revivify
raise zombies, raise skeletons, make a zombie, summon undead = animate dead, necromancy, create undead
turn into an animal, become an animal, change shape, change form, shapeshift = wild shape, shapeshift, polymorph, beast form
look like someone, change my appearance, change my face, pretend to be, impersonate = disguise
see the future, tell the future, fortune telling, predict = divination, precognition, augury, foresight
spy from afar, spy far away, watch from afar, see far away, remote viewing = scrying, clairvoyance
cancel a spell, stop a spell, block a spell, remove magic, end a spell, anti magic = counterspell, dispel
breathe underwater, breathe under water, gills = water breathing, amphibious
walk on walls, walk up walls, climb walls, stick to walls = spider climb, wall walking, wall crawling, climbing
walk through walls, pass through walls, go through walls = phasing, insubstantial, ethereal, incorporeal, passwall
turn to stone, turned to stone, statue = petrified, petrification
make bigger, grow bigger, grow larger, become giant = enlarge, growth
make smaller, get smaller, become tiny = shrink, reduce, diminution
go faster, run faster, speed up, speed boost = haste, dash, sprint
fall slowly, land safely, survive a fall = feather fall, slow fall
talk to animals, understand animals = speak with animals, beast speech
speak any language, understand any language, speak another language, translate = tongues, comprehend languages
tell the truth, detect lies, lie detector, is he lying = truth, insight, sense motive
pick a lock, open a lock, locked door, unlock a door = lockpicking, thieves tools, knock
steal health, steal life, life steal, lifesteal, leech = life drain, vampiric
pet, animal friend, sidekick = companion, familiar
hire help, hire someone, mercenaries, followers = hirelings, retainers, henchmen
taunt, draw aggro, aggro = provoke, taunt, challenge
go insane, go crazy, lose my mind = madness, sanity, insanity
`;

const TALK = (isEnglish ? SAYINGS.trim().split("\n") : []).flatMap((line) => {
  const [sayings, headings] = line.split(" = ").map((list) => list.split(", "));
  return sayings.map((saying) => {
    const words = wordsOf(saying);
    const content = words.filter((word) => !isFiller(word));
    // Without its small words, "what do I need to roll" would be any query about rolls.
    const terms = (content.length > 1 ? content : words).map(termOf);
    return { terms, mostSpare: content.length > 1 ? 1 : 0, headings };
  });
});

/** What a rulebook might call the query, if it is table talk with at most one word to spare. @param {string} query */
export function inBookWords(query) {
  const words = wordsOf(query);
  const said = new Set(words.map(termOf));
  let best = { length: 0, headings: /** @type {string[]} */ ([]), isWhole: false };
  for (const { terms, mostSpare, headings } of TALK) {
    if (terms.length <= best.length || !terms.every((term) => said.has(term))) continue;
    const spare = words.filter((word) => !isFiller(word) && !terms.includes(termOf(word))).length;
    if (spare <= mostSpare) best = { length: terms.length, headings, isWhole: !spare };
  }
  return best;
}
