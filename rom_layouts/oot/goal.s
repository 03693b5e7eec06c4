# Runs once a frame. As the screen fades after Ganon, it marks the save as won and saves the game, so that a client
# that connects after a reset still learns of the win. The save is what the pause menu would write in that fight.
# `python -m tests.support.mips` assembles this into goal.hex.

        .set    noreorder
        .set    noat

        .equ    SAVE,           0x8011A5D0
        .equ    CUTSCENE,       0x0008
        .equ    SAVED_SCENE,    0x0066
        .equ    WON,            0x0BB8
        .equ    NEXT_CUTSCENE,  0x1412
        .equ    SCENE,          0x801C8544
        .equ    NEXT_ENTRANCE,  0x801DA2BA
        .equ    WRITE_SAVE,     0x800905D4
        .equ    FRAME_WORK,     0x8041B154
        .equ    GANONS_SCENE,   0x4F
        .equ    ENDING,         0x6B
        .equ    ENDING_CUTSCENE, 0xFFF2

        .macro  expect address, value
        li      $t0, \address
        lhu     $t0, 0($t0)
        li      $t1, \value
        bne     $t0, $t1, done
        nop
        .endm

        .text
        expect  SCENE, GANONS_SCENE
        expect  NEXT_ENTRANCE, ENDING
        expect  SAVE + NEXT_CUTSCENE, ENDING_CUTSCENE
        expect  SAVE + WON + 2, 0

        addiu   $sp, $sp, -0x20
        sw      $ra, 0x18($sp)
        li      $t0, SAVE
        li      $t1, 1
        sw      $t1, WON($t0)
        li      $t1, GANONS_SCENE
        sh      $t1, SAVED_SCENE($t0)
        lw      $t1, CUTSCENE($t0)              # A save that names a cutscene would open in it.
        sw      $t1, 0x1C($sp)
        li      $t9, WRITE_SAVE
        jalr    $t9
        sw      $zero, CUTSCENE($t0)
        li      $t0, SAVE
        lw      $t1, 0x1C($sp)
        sw      $t1, CUTSCENE($t0)
        lw      $ra, 0x18($sp)
        addiu   $sp, $sp, 0x20

done:   li      $t9, FRAME_WORK
        jr      $t9
        nop
