@ A stand-in for the patched game: it starts on the title screen, sets flags, and serves the mailbox as the engine does.
@ A on the pad starts a file, and a test can also play it through the words at CONTROL.
@ It calls the patcher's own routines through the engine's pointers.
        .arm
        .equ FLAGS,    0x02000040
        .equ MAP,      0x02000428
        .equ RECEIVED, 0x02000A72
        .equ MAILBOX,  0x02000A96
        .equ CONTROL,  0x02020000
        .equ NEXT_MAP, 0                @ Go to this map.
        .equ FIND,     2                @ Set this flag, then clear the word.
        .equ IN_MENU,  4                @ While not zero, the mailbox waits.
        .equ GRANTED,  0x10             @ Every item taken, in order.
        .equ SCANLINE, 0x04000006
        .equ KEYS,     0x04000130
        .equ PSYNERGY, 0x02000AA8       @ Felix's.
        .equ BAG,      0x02000B28
        .equ ON_MAP,   0x0900006C
        .equ ON_PARTY, 0x09000878

        b       start
        .org    0xC0
start:  ldr     sp, =0x03007F00
        ldr     r8, =CONTROL
        add     r9, r8, #GRANTED
        ldr     r10, =PSYNERGY
        ldr     r11, =BAG
        adr     r6, give                @ The stand-ins for the engine's routines go on at r6 and r7.
        adr     r7, frame
        ldr     r0, =ON_PARTY
        ldr     r0, [r0]
        cmp     r0, #0
        bxne    r0
frame:  bl      next_frame
        ldr     r1, =KEYS
        ldrh    r1, [r1]
        tst     r1, #1
        moveq   r0, #9
        streqh  r0, [r8, #NEXT_MAP]
        ldrh    r0, [r8, #NEXT_MAP]
        ldr     r1, =MAP
        strh    r0, [r1]
        cmp     r0, #1
        bls     frame
        ldr     r0, =ON_MAP
        ldr     r0, [r0]
        mov     lr, pc
        bx      r0

        ldrh    r0, [r8, #FIND]
        cmp     r0, #0
        blne    set_flag
        ldrh    r0, [r8, #IN_MENU]
        cmp     r0, #0
        bleq    receive
        b       frame

give:   cmp     r0, #0xE00
        subhs   r0, r0, #0xE00
        strhs   r0, [r10], #4
        strloh  r0, [r11], #2
        bx      lr

set_flag:
        ldr     r1, =FLAGS
        ldrb    r2, [r1, r0, lsr #3]
        and     r3, r0, #7
        mov     r4, #1
        orr     r2, r2, r4, lsl r3
        strb    r2, [r1, r0, lsr #3]
        mov     r0, #0
        strh    r0, [r8, #FIND]
        bx      lr

@ A frame passes between the steps, so that the client can see each state that the engine goes through.
receive:
        ldr     r4, =MAILBOX
        ldrh    r5, [r4]
        cmp     r5, #0
        bxeq    lr
        push    {lr}
        strh    r5, [r9], #2
        mov     r0, r5
        bl      give
        bl      next_frame
        ldr     r1, =RECEIVED
        ldrh    r0, [r1]
        add     r0, r0, #1
        strh    r0, [r1]
        bl      next_frame
        mov     r0, #0
        strh    r0, [r4]
        pop     {pc}

next_frame:
        ldr     r1, =SCANLINE
1:      ldrh    r0, [r1]
        cmp     r0, #160
        beq     1b
2:      ldrh    r0, [r1]
        cmp     r0, #160
        bne     2b
        bx      lr
