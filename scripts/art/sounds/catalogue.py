"""Every sound, with its loudness in decibels below full scale."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from art.common import Array, Rng, seeded
from art.sounds import (
    ambience,
    combat,
    cues,
    entities,
    examiner,
    footsteps,
    master,
    player,
    toys,
    vorbis,
)

QUALITY = -1


class Sound(NamedTuple):
    make: Callable[[Rng], Array]
    decibels: float
    loops: bool = False


ASSETS = {
    "music": Sound(ambience.music, -19, loops=True),
    "hum": Sound(ambience.hum, -22, loops=True),
    "exit_hum": Sound(ambience.exit_hum, -16, loops=True),
    "fire": Sound(ambience.fire, -20, loops=True),
    "machines": Sound(ambience.machines, -27, loops=True),
    "drips": Sound(ambience.drips, -31, loops=True),
    "wind": Sound(ambience.wind, -30, loops=True),
    "ending": Sound(ambience.ending, -26, loops=True),
    **{f"step_{n}": Sound(player.step, -24) for n in range(1, 5)},
    "jump": Sound(player.jump, -23),
    "land": Sound(player.land, -20),
    "click": Sound(player.click, -25),
    "pickup": Sound(player.pickup, -19),
    "drop": Sound(player.drop, -21),
    "heal": Sound(player.heal, -18),
    "chest": Sound(player.chest, -17),
    "alarm": Sound(player.alarm, -17),
    "door": Sound(player.door, -15),
    "right": Sound(player.right, -16),
    "wrong": Sound(player.wrong, -16),
    "hurt": Sound(player.hurt, -15),
    "heartbeat": Sound(player.heartbeat, -17),
    "hiding_door": Sound(player.hiding_door, -21),
    "jumpscare": Sound(player.jumpscare, -10),
    "escape": Sound(player.escape, -15),
    "game_over": Sound(player.game_over, -15),
    "empty": Sound(combat.empty, -24),
    "hit": Sound(combat.hit, -21),
    "impact": Sound(combat.impact, -24),
    "glock_15": Sound(combat.glock_15, -17),
    "glock_19": Sound(combat.glock_19, -14),
    "assault_rifle": Sound(combat.assault_rifle, -15),
    "sniper": Sound(combat.sniper, -11),
    "rpg": Sound(combat.rpg, -13),
    "flamethrower": Sound(combat.flamethrower, -18),
    "throw": Sound(combat.throw, -21),
    "explosion": Sound(combat.explosion, -11),
    "glass": Sound(combat.glass, -16),
    "bow": Sound(combat.bow, -18),
    "cannon": Sound(combat.cannon, -14),
    "swipe": Sound(combat.swipe, -18),
    "star_wand": Sound(toys.star_wand, -21),
    "handbell": Sound(toys.handbell, -18),
    "maraca": Sound(toys.maraca, -22),
    "tuning_fork": Sound(toys.tuning_fork, -17),
    "paper_plane": Sound(toys.paper_plane, -18),
    "bubbles": Sound(toys.bubbles, -22),
    "confetti": Sound(toys.confetti, -15),
    "splash": Sound(toys.splash, -18),
    "wisp": Sound(toys.wisp, -19),
    "lantern_hum": Sound(toys.lantern_hum, -15),
    "snow_crunch": Sound(toys.snow_crunch, -15),
    "foam": Sound(toys.foam, -24, loops=True),
    "lamplighter_voice": Sound(entities.bower_voice, -17),
    "snowballer_voice": Sound(entities.gunner_voice, -17),
    "entity_death": Sound(entities.entity_death, -16),
    "smiler_voice": Sound(entities.smiler_voice, -17),
    "smiler_attack": Sound(entities.smiler_attack, -13),
    "hound_voice": Sound(entities.hound_voice, -17),
    "hound_attack": Sound(entities.hound_attack, -13),
    "skin_stealer_voice": Sound(entities.skin_stealer_voice, -17),
    "skin_stealer_attack": Sound(entities.skin_stealer_attack, -13),
    "lurker_voice": Sound(entities.lurker_voice, -19),
    "lurker_attack": Sound(entities.lurker_attack, -13),
    "faceling_voice": Sound(entities.faceling_voice, -17),
    "faceling_attack": Sound(entities.faceling_attack, -13),
    "clump_voice": Sound(entities.clump_voice, -17),
    "clump_attack": Sound(entities.clump_attack, -13),
    "deathmoth_voice": Sound(entities.deathmoth_voice, -17),
    "deathmoth_attack": Sound(entities.deathmoth_attack, -13),
    "partygoer_voice": Sound(entities.partygoer_voice, -17),
    "partygoer_attack": Sound(entities.partygoer_attack, -13),
    "wretch_voice": Sound(entities.wretch_voice, -17),
    "wretch_attack": Sound(entities.wretch_attack, -13),
    "snatcher_voice": Sound(entities.snatcher_voice, -19),
    "snatcher_attack": Sound(entities.snatcher_attack, -13),
    "bower_voice": Sound(entities.bower_voice, -17),
    "bower_attack": Sound(entities.bower_attack, -13),
    "gunner_voice": Sound(entities.gunner_voice, -17),
    "gunner_attack": Sound(entities.gunner_attack, -13),
    "cue_smiler": Sound(cues.smiler, -14),
    "cue_hound": Sound(cues.hound, -14),
    "cue_skin_stealer": Sound(cues.skin_stealer, -16),
    "cue_lurker": Sound(cues.lurker, -14),
    "cue_faceling": Sound(cues.faceling, -16),
    "cue_clump": Sound(cues.clump, -14),
    "cue_deathmoth": Sound(cues.deathmoth, -14),
    "cue_partygoer": Sound(cues.partygoer, -16),
    "cue_wretch": Sound(cues.wretch, -14),
    "cue_snatcher": Sound(cues.snatcher, -14),
    "cue_bower": Sound(cues.bower, -14),
    "cue_gunner": Sound(cues.gunner, -14),
    "balloon_pop": Sound(cues.balloon_pop, -14),
    "party_horn": Sound(cues.party_horn, -13),
    "thud": Sound(cues.thud, -12),
    "soft_padding": Sound(footsteps.soft_padding, -24),
    "claws_clicking": Sound(footsteps.claws_clicking, -21),
    "wet_steps": Sound(footsteps.wet_steps, -21),
    "bony_steps": Sound(footsteps.bony_steps, -21),
    "slow_shoes": Sound(footsteps.slow_shoes, -21),
    "slapping_limbs": Sound(footsteps.slapping_limbs, -21),
    "wingbeat": Sound(footsteps.wingbeat, -21),
    "squeaky_shoes": Sound(footsteps.squeaky_shoes, -21),
    "dragging_feet": Sound(footsteps.dragging_feet, -21),
    "scampering": Sound(footsteps.scampering, -21),
    "creaking_boots": Sound(footsteps.creaking_boots, -21),
    "iron_boots": Sound(footsteps.iron_boots, -21),
    "clicking_heels": Sound(footsteps.clicking_heels, -21),
    "dread": Sound(examiner.dread, -16, loops=True),
    "exam_bell": Sound(examiner.exam_bell, -13),
    "examiner_voice": Sound(examiner.examiner_voice, -15),
    "examiner_attack": Sound(examiner.examiner_attack, -12),
    "muttered_sums": Sound(examiner.muttered_sums, -18),
    "seal_bursts": Sound(examiner.seal_bursts, -13),
}


def write(name: str, folder: Path) -> Path:
    sound = ASSETS[name]
    signal = sound.make(seeded(name))
    path = folder / f"{name}.ogg"
    if sound.loops:
        path.write_bytes(vorbis.encode_loop(master.loop(signal, sound.decibels), QUALITY))
    else:
        path.write_bytes(vorbis.encode(master.one_shot(signal, sound.decibels), QUALITY))
    return path
