/* Preloaded into QEMU: leads the GPIO pins and the I2C bus of its raspi3b out to the tests.
 *
 * QEMU's own GPIO block has no inputs, and its I2C controller takes no time and reaches only chips
 * that are compiled in. So both are covered with registers of ours, as "BCM2835 ARM Peripherals"
 * (chapters 3 and 6) describes them. The guest and its drivers are unchanged. header.py is the
 * other end of the socket, and the guest stands still until it has answered.
 */
#define _GNU_SOURCE
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

/* Debian ships no headers for QEMU. These are as in version 10; of two structs, only the start. */
typedef struct { _Alignas(16) char room[1024]; } Opaque;
typedef struct {
    uint64_t (*read)(void *opaque, uint64_t offset, unsigned size);
    void (*write)(void *opaque, uint64_t offset, uint64_t value, unsigned size);
    Opaque defaults;
} MemoryRegionOps;
typedef struct { void (*notify)(void *notifier, void *data); Opaque links; } Notifier;
void qemu_add_machine_init_done_notifier(Notifier *);
void memory_region_init_io(Opaque *, void *owner, const MemoryRegionOps *, void *opaque,
                           const char *name, uint64_t size);
void memory_region_add_subregion_overlap(Opaque *, uint64_t address, Opaque *, int priority);
Opaque *get_system_memory(void);
void *object_resolve_path(const char *path, void *ambiguous);
void *qdev_get_gpio_in_named(void *device, const char *name, int number);
void qemu_set_irq(void *irq, int level);
int64_t qemu_clock_get_ns(int clock);
void timer_init_full(Opaque *, void *group, int clock, int scale, int attributes,
                     void (*callback)(void *), void *opaque);
void timer_mod_ns(Opaque *, int64_t when);
void timer_del(Opaque *);
enum { VIRTUAL_CLOCK = 1 };

enum { POWER_BASE = 0x3F100000, GPIO_BASE = 0x3F200000, I2C_BASE = 0x3F804000 };
enum { GPIO_IRQ = 49, I2C_IRQ = 53 };
enum { BITS_PER_BYTE = 9, LONGEST_MESSAGE = 65536 };

/* ---- The socket ---- */

enum Kind { TICK, GPIO_READ, GPIO_WRITE, GPIO_POST, TRANSFER };
struct Request { int64_t ns; uint32_t kind, address, value, length, card_writes, divider; };
struct Reply { int64_t value; uint32_t gpio_interrupt, cut_after, cut_below, tick_in_ns; };

static int header_socket, write_log = -1;
static Opaque tick_timer;
static void *gpio_irq, *i2c_irq;
static uint32_t card_writes, cut_after, cut_below, divider;

static void receive(void *buffer, size_t size) {
    if (size && recv(header_socket, buffer, size, MSG_WAITALL) != (ssize_t)size) raise(SIGKILL);
}

static int64_t ask(enum Kind kind, uint32_t address, uint32_t value, void *data, uint32_t length) {
    struct Request request = {
        qemu_clock_get_ns(VIRTUAL_CLOCK), kind, address, value, length, card_writes, divider};
    struct iovec parts[] = {{&request, sizeof request}, {data, length}};
    sendmsg(header_socket, &(struct msghdr){.msg_iov = parts, .msg_iovlen = 2}, 0);
    if (kind == GPIO_POST) return 0;
    struct Reply reply;
    receive(&reply, sizeof reply);
    if (reply.cut_after) cut_after = reply.cut_after, cut_below = reply.cut_below;
    qemu_set_irq(gpio_irq, reply.gpio_interrupt);
    if (kind == TICK) timer_mod_ns(&tick_timer, request.ns + reply.tick_in_ns);
    return reply.value;
}

static void tick(void *unused) { ask(TICK, 0, 0, NULL, 0); }

/* QEMU writes the card one sector at a time, so this can log each, or pull the plug between two. */
ssize_t pwrite64(int file, const void *data, size_t size, off64_t offset) {
    ssize_t written = syscall(SYS_pwrite64, file, data, size, offset);
    struct iovec parts[] = {{&offset, sizeof offset}, {&size, sizeof size}, {(void *)data, size}};
    writev(write_log, parts, 3);
    card_writes++;
    if (cut_after && offset < cut_below && !--cut_after) kill(getpid(), SIGKILL);
    return written;
}

/* ---- GPIO: every access goes to header.py ---- */

enum { GPFSEL3 = 0x0C, GPSET0 = 0x1C, GPEDS0 = 0x40, GPIO_END = 0xB4 };

static uint64_t gpio_read(void *start, uint64_t offset, unsigned size) {
    return ask(GPIO_READ, (uintptr_t)start + offset, 0, NULL, 0);
}

static void gpio_write(void *start, uint64_t offset, uint64_t value, unsigned size) {
    offset += (uintptr_t)start;
    /* Only the later registers bear on the interrupt, and need an answer. */
    ask(offset < GPEDS0 ? GPIO_POST : GPIO_WRITE, offset, value, NULL, 0);
}

/* ---- I2C: a write, a read, or a write and then a read, is one request ---- */

enum { C = 0x00, S = 0x04, DLEN = 0x08, A = 0x0C, FIFO = 0x10, DIV = 0x14 };
enum { C_READ = 1, C_CLEAR = 0x30, C_START = 0x80, C_INTD = 0x100, C_INTT = 0x200 };
enum { S_ACTIVE = 1, S_DONE = 2, S_TXW = 4, S_TXD = 0x10, S_RXD = 0x20, S_ERR = 0x100 };

static Opaque i2c_timer;
static struct {
    uint32_t control, flags, length, address;
    uint32_t to_write, written, to_read, available, taken;
    uint8_t out[LONGEST_MESSAGE], in[LONGEST_MESSAGE];
} i2c;
static int64_t core_hertz;

static uint32_t i2c_status(void) {
    int wants_bytes = i2c.flags & S_ACTIVE && i2c.written < i2c.to_write;
    return i2c.flags | S_TXD | (wants_bytes ? S_TXW : 0) | (i2c.taken < i2c.available ? S_RXD : 0);
}

static void i2c_interrupt(void) {
    uint32_t status = i2c_status();
    qemu_set_irq(i2c_irq, (i2c.control & C_INTD && status & S_DONE) ||
                              (i2c.control & C_INTT && status & S_TXW));
}

static void i2c_finish(void *unused) {
    int answered = ask(TRANSFER, i2c.address, i2c.to_read, i2c.out, i2c.written);
    i2c.taken = 0;
    i2c.available = answered ? i2c.to_read : 0;
    receive(i2c.in, i2c.available);
    i2c.flags = S_DONE | (answered ? 0 : S_ERR);
    i2c_interrupt();
}

static void i2c_schedule(void) {
    if (i2c.written < i2c.to_write) return;
    int64_t bytes = 1 + i2c.written + i2c.to_read + (i2c.written && i2c.to_read);
    int64_t ns = bytes * BITS_PER_BYTE * divider * 1000 / (core_hertz / 1000000);
    timer_mod_ns(&i2c_timer, qemu_clock_get_ns(VIRTUAL_CLOCK) + ns);
}

static void i2c_start(void) {
    if (!(i2c.flags & S_ACTIVE)) i2c.to_write = i2c.written = i2c.to_read = 0; /* else: repeated */
    *(i2c.control & C_READ ? &i2c.to_read : &i2c.to_write) = i2c.length;
    i2c.flags |= S_ACTIVE;
    i2c_schedule();
}

static uint64_t i2c_read(void *unused, uint64_t offset, unsigned size) {
    switch (offset) {
    case C: return i2c.control;
    case S: return i2c_status();
    case FIFO: return i2c.taken < i2c.available ? i2c.in[i2c.taken++] : 0;
    case DIV: return divider;
    default: return 0;
    }
}

static void i2c_write(void *unused, uint64_t offset, uint64_t value, unsigned size) {
    switch (offset) {
    case C:
        i2c.control = value & ~(C_START | C_CLEAR);
        if (value & C_CLEAR) {
            timer_del(&i2c_timer);
            i2c.available = 0;
            i2c.flags &= ~S_ACTIVE;
        }
        if (value & C_START) i2c_start();
        break;
    case S: i2c.flags &= ~(value & (S_DONE | S_ERR)); break;
    case DLEN: i2c.length = value % LONGEST_MESSAGE; break;
    case A: i2c.address = value; break;
    case FIFO:
        if (i2c.written < i2c.to_write) i2c.out[i2c.written++] = value;
        i2c_schedule();
        break;
    case DIV: divider = value; break;
    }
    i2c_interrupt();
}

/* ---- The watchdog, which also restarts and halts the Pi. QEMU's bites as soon as it is armed ---- */

enum { RSTC = 0x1C, RSTS = 0x20, WDOG = 0x24, POWER_END = 0x28 };
enum { RSTC_FULL_RESET = 0x20, WDOG_TICKS = 0xFFFFF, TICKS_PER_S = 1 << 16, PASSWORD = 0x5A };

static Opaque watchdog_timer;
static uint32_t power[POWER_END / 4];

static void bite(void *unused) { kill(getpid(), SIGKILL); }

static uint64_t power_read(void *start, uint64_t offset, unsigned size) {
    return power[((uintptr_t)start + offset) / 4];
}

static void power_write(void *start, uint64_t offset, uint64_t value, unsigned size) {
    if (value >> 24 != PASSWORD) return;
    power[((uintptr_t)start + offset) / 4] = value & 0xFFFFFF;
    int64_t ns = (power[WDOG / 4] & WDOG_TICKS) * 1000000000LL / TICKS_PER_S;
    if (power[RSTC / 4] & RSTC_FULL_RESET)
        timer_mod_ns(&watchdog_timer, qemu_clock_get_ns(VIRTUAL_CLOCK) + ns);
    else
        timer_del(&watchdog_timer);
}

/* ---- Joining QEMU ---- */

static void cover(uint64_t base, uintptr_t start, uint64_t end, const MemoryRegionOps *ops) {
    Opaque *region = calloc(1, sizeof *region);
    memory_region_init_io(region, NULL, ops, (void *)start, "header", end - start);
    memory_region_add_subregion_overlap(get_system_memory(), base + start, region, 2);
}

static void join(void *notifier, void *data) {
    static const MemoryRegionOps gpio_ops = {gpio_read, gpio_write}, i2c_ops = {i2c_read, i2c_write};
    static const MemoryRegionOps power_ops = {power_read, power_write};
    void *controller = object_resolve_path("/machine/soc/peripherals/ic", NULL);
    gpio_irq = qdev_get_gpio_in_named(controller, "gpu-irq", GPIO_IRQ);
    i2c_irq = qdev_get_gpio_in_named(controller, "gpu-irq", I2C_IRQ);
    header_socket = atoi(getenv("HEADER_SOCKET"));
    write_log = open(getenv("WRITE_LOG"), O_WRONLY | O_CREAT | O_TRUNC | O_APPEND, 0644);
    core_hertz = atoll(getenv("CORE_HERTZ"));
    /* The gap leaves QEMU the functions of pins 30 and up, by which it routes the SD card. */
    cover(GPIO_BASE, 0, GPFSEL3, &gpio_ops);
    cover(GPIO_BASE, GPSET0, GPIO_END, &gpio_ops);
    cover(I2C_BASE, 0, 0x20, &i2c_ops);
    cover(POWER_BASE, RSTC, POWER_END, &power_ops);
    timer_init_full(&watchdog_timer, NULL, VIRTUAL_CLOCK, 1, 0, bite, NULL);
    timer_init_full(&i2c_timer, NULL, VIRTUAL_CLOCK, 1, 0, i2c_finish, NULL);
    timer_init_full(&tick_timer, NULL, VIRTUAL_CLOCK, 1, 0, tick, NULL);
    timer_mod_ns(&tick_timer, 0);
}

__attribute__((constructor)) static void load(void) {
    static Notifier notifier = {join};
    qemu_add_machine_init_done_notifier(&notifier);
}
