# Psynergy counts only in the form that is found, which the engine teaches for good.
# What a class learns is never asked for, so no class shuffle can take a needed ability away.
lash: LashPebble
pound: PoundCube
scoop: ScoopGem
tremor: TremorBit
cyclone: CycloneChip
douse: DouseDrop
frost: FrostJewel
burst: BurstBrooch
grind: Grindstone
hover: HoverJade
lift: LiftingGem
carry: CarryStone
force: OrbOfForce
teleport: TeleportLapis

party_of(size): total(size - 1, Isaac, Garet, Ivan, Mia, Jenna, Sheba, Piers)
# What comes with a character: wherever they are found, or else where they join in the original game.
comes_with(character, region): character if character_shuffle else at(region)
# The engine hands the Djinn that characters bring to the third member of the party, the fourth and so on.
comes_at(size, region): party_of(size) if character_shuffle else at(region)

# A boss is expected only of a party with this many Djinn and members.
ready_with(djinn, members): (has(Djinni, djinn) and (party_of(members) or not character_shuffle)) if boss_logic else open
