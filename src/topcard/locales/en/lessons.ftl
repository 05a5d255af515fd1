## Practice levels, from the easiest.

lessons-level = Practice level
lessons-level-vowel = Vowel or not
lessons-level-sound = Hear a sound
lessons-level-first-sound = First sound
lessons-level-read = Read a word
