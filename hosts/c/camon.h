/* CamOn: an automatic 3D camera. This header is C99; docs/c.md is its guide.
 *
 * RESULTS. Every function returns an int32_t. Under 0 it is one of the errors
 * below, and camon_error gives its cause. Otherwise it is 0, unless the
 * function says what else.
 *
 * HANDLES are positive integers with a generation, so one that has been freed is
 * refused, and never means something else. 0 is none. Free each with camon_free,
 * in any order: a world keeps its meshes alive, and a camera its world.
 *
 * MEMORY belongs to the caller, and no pointer is kept after a call. Each pointer
 * is followed by its length, in elements. Text is UTF-8, and needs no final zero.
 * A block is an array of doubles, laid out by one of the enums below; its length
 * must be the enum's _LEN. All its numbers must be finite. A function that gives
 * text or bytes returns their whole length, and writes as much as fits, with no
 * final zero: call it with a length of 0 to ask.
 *
 * SPACE is glTF's unless the world says otherwise: metres, right-handed, +Y up.
 * Angles are in degrees. Quaternions are x, y, z, w. Matrices are 4 x 4, column
 * by column. A subject faces its own +Z; a camera looks along its own -Z.
 *
 * THREADS. Any thread may call. A world, with its names and cameras, takes one
 * call at a time; another meanwhile gets CAMON_BUSY.
 *
 * WEBASSEMBLY. camon.wasm exports these same functions, its "memory", and
 *     void *camon_alloc(int32_t bytes);      zeroed, aligned to 8; 0 if it is refused
 *     int32_t camon_dealloc(void *memory);
 * Every pointer that is passed in must lie within memory from camon_alloc.
 * Call "_initialize" once, first. Any call may grow the memory, which detaches
 * JavaScript's views of it. Besides WASI it imports one function, "query" of the
 * module "camon": a camon_query, which serves every camon_world_from_host. That
 * function's own query argument is then ignored, and user is any integer.
 */
#ifndef CAMON_H
#define CAMON_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Base ---- */

enum {
    CAMON_BAD_HANDLE = -1,  /* freed, never made, of another kind, or of another world */
    CAMON_BAD_LENGTH = -2,  /* or a null pointer */
    CAMON_BAD_NUMBER = -3,  /* not finite, or out of range */
    CAMON_BAD_PROFILE = -4, /* faulty XML, or an unknown entry */
    CAMON_BAD_STATE = -5,   /* bytes that this camera did not save */
    CAMON_BAD_REQUEST = -6, /* something that this camera cannot do */
    CAMON_BUSY = -7,        /* the world is in another call */
    CAMON_INTERNAL = -8     /* a fault of CamOn's own; please report it */
};

/* Gives the library's version. */
int32_t camon_version(char *text, int32_t text_len);

/* Gives the cause of this thread's latest error. */
int32_t camon_error(char *text, int32_t text_len);

/* Frees a mesh, a world, a name, a library or a camera. A name is taken off the
 * stage, and a world's names go with it. Freeing 0 does nothing. */
int32_t camon_free(int32_t handle);

/* ---- Meshes ---- */

/* Layers: what a surface is in the way of. Glass is only solid, foliage only
 * opaque, and a zone neither. */
enum { CAMON_SOLID = 1, CAMON_OPAQUE = 2 };

/* A part is a run of a mesh's triangles, as int32_t. */
enum {
    CAMON_PART_TRIANGLES = 0, /* how many */
    CAMON_PART_TAG = 1,       /* by which camon_status reports it; 0 is never reported */
    CAMON_PART_LAYERS = 2,
    CAMON_PART_LEN = 3
};

/* Returns a mesh: triangles with their BVH. Vertices are x, y, z. Three indices
 * make a triangle; with no indices, three vertices do. The parts follow each other
 * from the first triangle; the rest are solid and opaque, with tag 0. */
int32_t camon_mesh_new(const float *vertices, int32_t vertices_len, const uint32_t *indices, int32_t indices_len, const int32_t *parts, int32_t parts_len);

/* A large BVH is built IN SLICES, so that it blocks no page and no frame. This is
 * camon_mesh_new, but it only copies the triangles. */
int32_t camon_mesh_begin(const float *vertices, int32_t vertices_len, const uint32_t *indices, int32_t indices_len, const int32_t *parts, int32_t parts_len);

/* Builds one short slice. Returns 1 while there is more to do, and then 0. Call it
 * until the frame's time is spent. Using an unfinished mesh finishes it first. */
int32_t camon_mesh_work(int32_t mesh);

/* A piece is a mesh in a place. */
enum {
    CAMON_PIECE_MESH = 0,
    CAMON_PIECE_TAG = 1,    /* is added to the tags of its parts */
    CAMON_PIECE_MATRIX = 2, /* 16; it may stretch and mirror */
    CAMON_PIECE_LEN = 18
};

/* Returns a mesh made of any number of pieces, one block after another. A mesh is
 * stored once, however many pieces show it. */
int32_t camon_mesh_assemble(const double *pieces, int32_t pieces_len);

/* ---- Worlds ---- */

enum {
    CAMON_SPACE_UP = 0,      /* 3; zero is +Y */
    CAMON_SPACE_FORWARD = 3, /* 3; what a yaw of 0 faces; may be zero */
    CAMON_SPACE_UNITS = 6,   /* in a metre: 100 for centimetres; zero is 1 */
    CAMON_SPACE_LEN = 7
};

/* Returns a world whose level is a mesh, or with 0 is empty. */
int32_t camon_world_new(int32_t mesh);

/* Says which way is up, and how long a unit is. */
int32_t camon_world_space(int32_t world, const double *space, int32_t space_len);

/* The kinds of query. */
enum {
    CAMON_CAST = 0,   /* raycast: the first surface from FROM to TO */
    CAMON_SWEEP = 1,  /* sphere cast: the first that a sphere of RADIUS touches on that way */
    CAMON_NEAREST = 2 /* the surface nearest to FROM, within RADIUS */
};

enum {
    CAMON_QUERY_KIND = 0,
    CAMON_QUERY_FROM = 1, /* 3 */
    CAMON_QUERY_TO = 4,   /* 3 */
    CAMON_QUERY_RADIUS = 7,
    CAMON_QUERY_LAYERS = 8, /* a surface must be in all of these */
    CAMON_QUERY_LEN = 9
};

enum {
    CAMON_HIT_DISTANCE = 0, /* travelled before the hit, or from FROM to the nearest point */
    CAMON_HIT_POINT = 1,    /* 3; on the surface */
    CAMON_HIT_NORMAL = 4,   /* 3; from the surface towards the asker */
    CAMON_HIT_VELOCITY = 7, /* 3; of the surface, in units a second */
    CAMON_HIT_TAG = 10,     /* as a part's */
    CAMON_HIT_BEHIND = 11,  /* 1 if the query came from inside a solid */
    CAMON_HIT_LEN = 12
};

/* Answers a query about the level alone, without the subjects. Returns 1 and fills
 * the hit, which arrives zeroed, or returns 0. It runs on the calling thread, and
 * must return: no exception and no longjmp. A sweep that starts in touch may stick,
 * and answer with a distance of 0: the library makes up for that. */
typedef int32_t (*camon_query)(void *user, const double *query, double *hit);

/* Returns a world whose level is the host's physics. With has_nearest 0 the host is
 * never asked for CAMON_NEAREST, and the library finds that by sweeps and casts. */
int32_t camon_world_from_host(camon_query query, void *user, int32_t has_nearest);

/* ---- The stage: subjects, zones and moving pieces ---- */

/* Returns the handle of a name in a world; the same text gives the same handle.
 * Profiles film "@hero" and "@target": use those names, or see camon_cast. */
int32_t camon_name(int32_t world, const char *name, int32_t name_len);

enum {
    CAMON_BOX_CENTER = 0,    /* 3 */
    CAMON_BOX_HALF = 3,      /* 3; half its width, height and depth */
    CAMON_BOX_ROTATION = 6,  /* 4; zero is none. Its own +Y is its top, in any space */
    CAMON_BOX_VELOCITY = 10, /* 3; in units a second, so that cameras can dodge it */
    CAMON_BOX_LEN = 13
};

/* Adds a named box or moves it: a subject, or with no layers a zone. */
int32_t camon_put_box(int32_t name, const double *box, int32_t box_len, int32_t layers);

enum { CAMON_MATRIX_LEN = 16 };

/* Adds a named mesh or moves it: a door, a lift or a chunk of a level. Many names can
 * share a mesh. Seconds is the time since it was last put, which gives its motion;
 * with 0 it is at rest. As a subject it is the box round the mesh. */
int32_t camon_put_mesh(int32_t name, int32_t mesh, const double *matrix, int32_t matrix_len, double seconds);

/* Takes a box or a mesh off the stage. Its name stays good. */
int32_t camon_remove(int32_t name);

/* ---- Profiles ---- */

/* Returns a library that holds the shipped profiles. */
int32_t camon_library_new(void);

/* Adds the entries of an XML file, all or none; each replaces an older one of its
 * name. The error has a line for each fault, which starts with file:line:column. */
int32_t camon_library_add(int32_t library, const char *file, int32_t file_len, const uint8_t *xml, int32_t xml_len);

/* Gives the warnings of the latest camon_library_add, one a line. */
int32_t camon_library_warnings(int32_t library, char *text, int32_t text_len);

/* Gives the entries' names, one a line. Those of the file added last come first. */
int32_t camon_library_names(int32_t library, char *text, int32_t text_len);

/* Gives the names of the subjects that an entry films, one a line. */
int32_t camon_library_subjects(int32_t library, const char *entry, int32_t entry_len, char *text, int32_t text_len);

/* Gives an entry as XML, with every default spelt out. */
int32_t camon_library_xml(int32_t library, const char *entry, int32_t entry_len, char *text, int32_t text_len);

/* Gives the text of the file in which an entry is written. */
int32_t camon_library_source(int32_t library, const char *entry, int32_t entry_len, uint8_t *xml, int32_t xml_len);

/* ---- Cameras ---- */

/* Returns a camera that plays any entry: "player", "auto", "viewer", a stack and so
 * on. Its subjects need not be in the world yet. */
int32_t camon_camera_new(int32_t world, int32_t library, const char *entry, int32_t entry_len);

/* What the user asks in one update. All zeros ask for nothing. */
enum {
    CAMON_INPUT_ASPECT = 0,     /* the frame's width / height; zero is 16:9 */
    CAMON_INPUT_LOOK_RIGHT = 1, /* a mouse's movement, in degrees */
    CAMON_INPUT_LOOK_UP = 2,
    CAMON_INPUT_WHEEL = 3,      /* 1 shrinks the distance e-fold */
    CAMON_INPUT_TURN_RIGHT = 4, /* a stick that turns the view, in degrees a second */
    CAMON_INPUT_TURN_UP = 5,
    CAMON_INPUT_ORBIT_RIGHT = 6, /* a stick that carries the eye round, in degrees a second */
    CAMON_INPUT_ORBIT_UP = 7,
    CAMON_INPUT_DOLLY = 8,          /* 1 shrinks the distance e-fold each second */
    CAMON_INPUT_HELD = 9,           /* 1 while a button is down, so the shot does not take the view back */
    CAMON_INPUT_SWAP_SHOULDER = 10, /* 1 for one update */
    /* For a viewer and a strategy camera. The frame runs from -1 to 1, rightwards and upwards. */
    CAMON_INPUT_POINTER_X = 11, /* zero while the pointer is elsewhere */
    CAMON_INPUT_POINTER_Y = 12,
    CAMON_INPUT_DRAG_RIGHT = 13, /* how far the pointer has come with the button for a pan down */
    CAMON_INPUT_DRAG_UP = 14,
    CAMON_INPUT_PAN_RIGHT = 15, /* keys or a stick, from -1 to 1 */
    CAMON_INPUT_PAN_UP = 16,
    CAMON_INPUT_FIT = 17, /* 1 for one update: go back to the target */
    /* For the free camera. */
    CAMON_INPUT_MOVE = 18, /* 3; along its right, up and forward, in metres a second */
    CAMON_INPUT_ROLL = 21, /* degrees a second */
    CAMON_INPUT_ZOOM = 22, /* degrees a second */
    CAMON_INPUT_UP = 23,   /* 3; this camera's up, where gravity changes; zero is the world's */
    CAMON_INPUT_LEN = 26
};

enum {
    CAMON_POSE_EYE = 0,      /* 3 */
    CAMON_POSE_ROTATION = 3, /* 4 */
    CAMON_POSE_LOOK = 7,     /* 3; a point on the line of view */
    CAMON_POSE_FOV = 10,     /* degrees, from bottom to top */
    CAMON_POSE_HEIGHT = 11,  /* over 0 the lens is orthographic, and its view this high */
    CAMON_POSE_NEAR = 12,    /* the distance to the near plane, which is kept out of walls */
    CAMON_POSE_SHIFT = 13,   /* 2; of the picture, right and up, as shares of its width and height */
    CAMON_POSE_CUT = 15,     /* 1 on the first pose after a jump */
    CAMON_POSE_STEERED = 16, /* 1 if the user turned the view */
    CAMON_POSE_SHOT = 17,    /* counts the shots: when it changes, ask camon_shot */
    CAMON_POSE_SHOT_AGE = 18, /* seconds, in a director, a sequence or a stack */
    CAMON_POSE_LEN = 19
};

/* Advances by dt seconds, and fills the pose. Call it once a frame, after the world
 * has moved. An input of length 0 asks for nothing. It allocates nothing. */
int32_t camon_update(int32_t camera, double dt, const double *input, int32_t input_len, double *pose, int32_t pose_len);

enum {
    CAMON_STATUS_FADE = 0,      /* how far to fade the hero because the eye is near, 0 to 1 */
    CAMON_STATUS_HIDDEN = 1,    /* the share of the hero that is hidden */
    CAMON_STATUS_MISSING = 2,   /* 1 if a subject is not in the world: ask camon_missing */
    CAMON_STATUS_CROSSHAIR = 3, /* 3; the point that the line of view rests on */
    CAMON_STATUS_LEN = 6
};

/* An occluder is something in the way of a subject. */
enum {
    CAMON_OCCLUDER_TAG = 0,    /* of a part; 0 if it is known by its name */
    CAMON_OCCLUDER_NAME = 1,   /* of a box on the stage, or of a mesh there that has no tags; or 0 */
    CAMON_OCCLUDER_WEIGHT = 2, /* how far to fade it; it eases to 1, and back to 0 */
    CAMON_OCCLUDER_LEN = 3
};

/* Explains the latest pose. Returns the number of occluders, and writes as many
 * as fit, one block after another. It allocates nothing. */
int32_t camon_status(int32_t camera, double *status, int32_t status_len, double *occluders, int32_t occluders_len);

/* Gives the name of the shot on air: a director's, a sequence's or a stack's, or else the entry's. */
int32_t camon_shot(int32_t camera, char *text, int32_t text_len);

/* Gives the name of a subject that the latest update did not find, if any. */
int32_t camon_missing(int32_t camera, char *text, int32_t text_len);

enum { CAMON_VECTOR_LEN = 3 };

/* Turns a stick, each axis from -1 to 1, into a level direction in the world as the
 * player sees it. Call it after every update, and the hero keeps his course over a cut. */
int32_t camon_steer(int32_t camera, double right, double forward, double *direction, int32_t direction_len);

/* Says whom "@hero" and "@target" mean to this camera. With 0 each means itself. */
int32_t camon_cast(int32_t camera, int32_t hero, int32_t target);

/* The director's cue: gives the floor to a name, or with 0 to nobody. */
int32_t camon_focus(int32_t camera, int32_t name);

/* Transitions. */
enum { CAMON_MOVE = 0, CAMON_CUT = 1, CAMON_AS_WRITTEN = 2 };

/* Hands the camera to another entry. A move takes some seconds, or with 0 as long as it needs. */
int32_t camon_switch(int32_t camera, int32_t library, const char *entry, int32_t entry_len, int32_t transition, double seconds);

/* Gives the camera an entry's settings with no jump, as after its XML was edited.
 * Where a running camera cannot take them on, it is camon_switch by a move. */
int32_t camon_retune(int32_t camera, int32_t library, const char *entry, int32_t entry_len);

/* Sets or clears one of the game's states in a stack. */
int32_t camon_stack_state(int32_t camera, const char *state, int32_t state_len, int32_t on);

/* Gives one of a stack's cameras another priority. */
int32_t camon_stack_priority(int32_t camera, const char *entry, int32_t entry_len, double priority);

/* Plays a sequence from some seconds after its start. */
int32_t camon_seek(int32_t camera, double seconds);

/* Cuts a viewer to the view that a box fills, or a strategy camera to the box's centre. */
int32_t camon_fit(int32_t camera, const double *box, int32_t box_len);

/* Starts the camera at rest from a pose's eye, rotation and lens. LOOK says only how
 * far ahead its pivot is. */
int32_t camon_place(int32_t camera, const double *pose, int32_t pose_len);

/* Forgets the past: the next pose is the best shot, at once. */
int32_t camon_reset(int32_t camera);

/* Tells the camera that the whole world has been moved by a vector. */
int32_t camon_shift(int32_t camera, const double *offset, int32_t offset_len);

/* Gives all that the camera remembers, for rollback and saved games. */
int32_t camon_save(int32_t camera, uint8_t *state, int32_t state_len);

/* Takes a state that a camera saved while it played the same entry. The cast and
 * the focus are the game's to set again. On an error nothing changes. */
int32_t camon_restore(int32_t camera, const uint8_t *state, int32_t state_len);

#ifdef __cplusplus
}
#endif

#endif
