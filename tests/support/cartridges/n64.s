# An N64 cartridge with its own boot code, which runs from the RSP's memory. It stores a known word, and then for ever
# adds 1 to a word that a test writes and stores the sum beside it.

        .set    noreorder
        .text
        .word   0x80371240, 0x0000000F, 0x80000400, 0
        .org    0x20
        .ascii  "WORD ORDER          "
        .org    0x3B
        .ascii  "NWOE"
        .org    0x40
        lui     $t0, 0xA070
        li      $t1, 0x11223344
        sw      $t1, 0($t0)
        lui     $t2, 0xA440                     # start the video interface, so that frames pass
        li      $t1, 0x20D
        sw      $t1, 0x18($t2)
again:  lw      $t1, 4($t0)
        addiu   $t1, $t1, 1
        b       again
        sw      $t1, 8($t0)
        .org    0x101000
