"""Every time (in seconds) and size (in characters) that the protocol depends on."""

# Raise it with any change to a message, to a game's commands or values, or to rules that peers must share.
PROTOCOL = 4

MAX_PEOPLE = 40
MAX_SEATS = 80  # the gone included; past this the longest gone are forgotten
ROOM_IDS = 4  # the broker holds a frozen host's id for 90 s, so its successors need others

STAND_IN = 20.0  # the owner has been away for so long
FEWEST_VOTERS = 4  # people in the room, before any can be voted out
MAX_REMOVED = 80  # past this the first removed are forgotten
MAX_HANDOVERS = 64  # how often a room can be given away, since its charter keeps each signature

# Hearing and silence
BEAT = 0.5
SUSPECT = 1.5  # a guest starts dialling the heir, so that the link is ready when the vote is due
CUT_OFF = 2.5  # a host that has heard nobody for so long stops the game, unless it knows that they left
# A channel resends after 0.4, 1.2 and 2.8 s, so with the beat before it 2 s of darkness is 3.3 s of silence.
HOST_LOST = 3.8
AWAY = 5.0
GONE = 60.0  # after going away
DEAD_LINK = 15.0
STALL = 1.2  # a longer gap between calls means that this page was not running

# Dialling
REDIAL = 5.0
SLOW_BROKER = 25.0
NO_ROUTE = 10.0  # from the answer to a dial until the link should have opened
HELLO = 10.0  # from a link's opening until it must have a purpose
NAME_FAILURE = 8.0
KEEP_SUBMISSION = 15.0  # then it is handed back
KEEP_TRYING = 180.0
MAX_CALLERS = 80  # incoming links that have no seat yet

# Sizes
MAX_COMMAND = 8_000
MAX_FROM_GUEST = 60_000  # a hello with the largest charter
MAX_FROM_OWNER = 2_000_200  # a command as large as a value, such as a word list, which escapes may double
MAX_COPY = 600_000  # a device's copy of the room
MAX_FROM_HOST = 32_000_000  # a newcomer gets the whole room in one message

# Back-pressure: what may be sent and not yet acknowledged
WINDOW_FRAMES = 256
WINDOW_SIZE = 128_000

# Rates, where a frame costs 1 and each full 1,000 characters 1 more: (a second, at once)
GUEST_RATE = (150.0, 1_000.0)
OWNER_RATE = (150.0, 5_000.0)
HOST_RATE = (40_000.0, 40_000.0)
SEAT_CHANGES = (4.0, 20.0)  # each is sent to everyone
CHATTER = (1.0, 5.0)  # one person's lines, reactions or pointing
STRIKES = (1.0, 20.0)  # bad frames and messages that are forgiven
