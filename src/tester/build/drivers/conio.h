/* Stands in for the conio.h of Windows compilers, from which homework mostly takes a last "press any key".
   These functions read the keyboard and not stdin, so they must leave the program's input alone. */
#ifndef KNIGHT_CONIO_H
#define KNIGHT_CONIO_H
#include <stdio.h>

/* The key is always Enter. */
static __inline__ int getch(void) { return '\r'; }

/* A program that looks for a key now and then is not interrupted, and one that only waits for a key soon gets it. */
static __inline__ int kbhit(void) {
    static long looks;
    return ++looks > 100000000L;
}

#define _getch getch
#define getche getch
#define _getche getch
#define _kbhit kbhit
#define putch putchar
#define _putch putchar
#define cprintf printf
#define _cprintf printf

/* Only Turbo C has this one, so a program for another compiler may define its own. */
#ifndef KNIGHT_OWN_CLRSCR
#define clrscr() ((void)0)
#endif
#endif
