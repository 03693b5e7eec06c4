# A Nintendo 64 cartridge that keeps the engine's memory contract, and has nothing else of the game.
# It boots with its own code in place of Nintendo's, and loads the engine's file as our patcher wrote it.
# Addresses are spelled out here, so that a slip in rom_layouts does not cancel itself.
        .set noreorder
        .set noat

        .equ ENGINE,      0x80400000
        .equ ENGINE_SIZE, 0x40000
        .equ OVERRIDES,   0x8042BDD8
        .equ FRAME_HOOK,  0x80402EB0
        .equ FRAME_WORK,  0x8041B154
        .equ COOP,        0x80400020
        .equ SAVE,        0x8011A5D0
        .equ PLAY,        0x801C84A0
        .equ CODE,        0x80200000
        .equ ORDER,       0x80300000    # The test plays: +0 a verb, cleared when done; +4 its object.
        .equ GRANTED,     0x80300010    # A halfword for each item taken from the client.
        .equ SAVES,       0x80300100    # How often the game was saved; +4 the cutscene that the last save named.
        .equ PAD,         0x80300200    # A block for the controller port.
        .equ NEW_SAVE,    0x804017A4
        .equ POT_POINTER, 0x8042A1C8    # The engine keeps the flags of pots and crates on its heap.
        .equ POT_FLAGS,   0x80510000

        .macro put value, address
        li      $t0, \value
        li      $t1, \address
        sw      $t0, 0($t1)
        .endm

        .macro copy from, to, size
        li      $t0, \from
        li      $t1, \to
        li      $t2, \to + \size
1:      lw      $t3, 0($t0)
        addiu   $t0, $t0, 4
        addiu   $t1, $t1, 4
        bne     $t1, $t2, 1b
        sw      $t3, -4($t1)
        .endm

        .macro return_at address
        put     0x03E00008, \address
        sw      $zero, 4($t1)
        .endm

start:  .word   0x80371240, 0xF, CODE, 0
        .org    0x20
        .ascii  "MOONPEARL TEST      "
        .org    0x40
        copy    0xB0000000, CODE, 0x1000
        li      $t0, CODE + 0x100
        jr      $t0
        nop

        .org    0x100
        li      $sp, CODE
        li      $s0, SAVE
        li      $s1, PLAY
        li      $s2, COOP
        li      $s3, ORDER
        put     0x20D, 0xA4400018       # Start the video interface, so that frames pass.
        put     0x800000, 0x80000318
        return_at 0x80001DB0            # Taking and releasing the cartridge bus.
        return_at 0x80001DF4
        put     0x5A454C44, SAVE + 0x1C # "ZELDAZ"
        put     0x415A0000, SAVE + 0x20
        put     0x8009CAC8, PLAY + 4
        put     1, PLAY + 0x98
        put     1, 0x8011F200
        put     0x02A00008, 0x800905D4  # Saving the game is "jr $s5".
        sw      $zero, 4($t1)
        .ifdef  MENUS
        put     1, SAVE + 0x135C        # The title screen.
        .endif

reset:  copy    0xB0001000, ENGINE, ENGINE_SIZE
        put     POT_FLAGS, POT_POINTER
        # The hook's call returns to "jr $s7", and the engine's own work is ours.
        put     0x02E00008, FRAME_HOOK + 8
        sw      $zero, 4($t1)
        put     0x02C00008, FRAME_WORK
        sw      $zero, 4($t1)
        bal     1f
        nop
1:      addiu   $s6, $ra, work - 1b
        addiu   $s7, $ra, obey - 1b
        addiu   $s5, $ra, save - 1b
done:   sw      $zero, 0($s3)

frame:  li      $t0, 20000
1:      bnez    $t0, 1b
        addiu   $t0, $t0, -1
        lw      $t0, 0x135C($s0)
        bnez    $t0, menus
        nop
        li      $t0, FRAME_HOOK
        jr      $t0
        nop

# Start leads from the title to the file screen, and A from there into a new file.
menus:  put     0xFF010401, PAD
        put     0xFFFFFFFF, PAD + 4
        put     0xFE000000, PAD + 8
        put     1, PAD + 60
        put     PAD & 0xFFFFFF, 0xA4800000
        put     0x1FC007C0, 0xA4800010
        bal     wait
        nop
        put     0x1FC007C0, 0xA4800004
        bal     wait
        nop
        li      $t0, PAD
        lbu     $t4, 4($t0)
        lw      $t5, 0x135C($s0)
        li      $t6, 2
        beq     $t5, $t6, 1f
        andi    $t0, $t4, 0x10
        beqz    $t0, frame
        nop
        b       frame
        sw      $t6, 0x135C($s0)
1:      andi    $t0, $t4, 0x80
        beqz    $t0, frame
        addiu   $t0, $s0, 0x24
        addiu   $t1, $s0, 0x1360
2:      addiu   $t0, $t0, 4
        bne     $t0, $t1, 2b
        sw      $zero, -4($t0)
        li      $t0, NEW_SAVE
3:      lw      $t1, 0($t0)
        beqz    $t1, frame
        srl     $t2, $t1, 16
        addu    $t2, $t2, $s0
        sb      $t1, 0($t2)
        b       3b
        addiu   $t0, $t0, 4

wait:   li      $t0, 5000
1:      bnez    $t0, 1b
        addiu   $t0, $t0, -1
        jr      $ra
        nop

save:   li      $t0, SAVES
        lw      $t1, 0($t0)
        addiu   $t1, $t1, 1
        sw      $t1, 0($t0)
        lw      $t1, 8($s0)
        jr      $ra
        sw      $t1, 4($t0)

work:   lw      $t0, 0x9C($s1)
        addiu   $t0, $t0, 1
        sw      $t0, 0x9C($s1)
        lhu     $t0, 8($s2)
        beqz    $t0, 1f
        lhu     $t1, 0x90($s0)
        sll     $t2, $t1, 1
        addu    $t2, $t2, $s3
        sh      $t0, GRANTED - ORDER($t2)
        sh      $zero, 8($s2)
        sh      $zero, 6($s2)
        addiu   $t1, $t1, 1
        sh      $t1, 0x90($s0)
        li      $t1, 0x5B               # A token is counted.
        bne     $t0, $t1, 1f
        lhu     $t1, 0xD0($s0)
        addiu   $t1, $t1, 1
        sh      $t1, 0xD0($s0)
1:      jr      $ra
        nop

obey:   lw      $t0, 0($s3)
        lw      $a0, 4($s3)
        li      $t1, 1
        beq     $t0, $t1, enter
        li      $t1, 2
        beq     $t0, $t1, open
        li      $t1, 3
        beq     $t0, $t1, reset
        li      $t1, 4
        bne     $t0, $t1, frame
        nop
        put     0x004F0000, PLAY + 0xA4 # Ganon is beaten, and the screen fades.
        put     0xFFFD, SAVE + 8
        put     0xFFF2, SAVE + 0x1410
        put     0x6B, PLAY + 0x11E18
        b       done
        nop

# Leave the scene for scene $a0: its chests go to the save, and the next one's come from there.
enter:  sw      $zero, 0x9C($s1)
        lhu     $t0, 0xA4($s1)
        li      $t3, 0x1C
        multu   $t0, $t3
        mflo    $t0
        addu    $t0, $t0, $s0
        lw      $t1, 0x1D38($s1)
        sw      $t1, 0xD4($t0)
        sh      $a0, 0xA4($s1)
        multu   $a0, $t3
        mflo    $t0
        addu    $t0, $t0, $s0
        lw      $t1, 0xD4($t0)
        b       done
        sw      $t1, 0x1D38($s1)

# Open chest $a0, and post its override if the outbox is empty.
open:   lw      $t0, 0x1D38($s1)
        li      $t1, 1
        sllv    $t1, $t1, $a0
        or      $t0, $t0, $t1
        sw      $t0, 0x1D38($s1)
        lw      $t0, 0xC1C($s2)
        lw      $t1, 0xC20($s2)
        or      $t0, $t0, $t1
        bnez    $t0, done
        lhu     $t4, 0xA4($s1)
        sll     $t4, $t4, 8
        ori     $t4, $t4, 1
        sll     $t4, $t4, 16
        li      $t5, OVERRIDES - 16
1:      addiu   $t5, $t5, 16
        lw      $t0, 0($t5)
        lw      $t1, 4($t5)
        or      $t2, $t0, $t1
        beqz    $t2, done
        nop
        bne     $t0, $t4, 1b
        nop
        bne     $t1, $a0, 1b
        lhu     $t2, 8($t5)
        sh      $t2, 0x10($s2)
        lbu     $t2, 10($t5)
        sh      $t2, 0x12($s2)
        sw      $t0, 0xC1C($s2)
        b       done
        sw      $t1, 0xC20($s2)

        .org    0x1000
