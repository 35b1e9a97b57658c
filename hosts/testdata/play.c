/* play ENTRY: plays the recording on standard input, as recording_test.go lays it out, and writes the poses.
 * play: makes bad calls, and prints what each gives. */
#include <camon.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int32_t report(FILE *to, int32_t result) {
    char cause[512] = {0};
    camon_error(cause, sizeof cause - 1);
    fprintf(to, "%d %s\n", result, cause);
    return result;
}

static int32_t check(int32_t result) {
    if (result < 0) exit(-report(stderr, result));
    return result;
}

static int32_t hosted;

/* A host that calls back into its world, and answers with what is not a number. */
static int32_t faulty(void *user, const double *query, double *hit) {
    int *calls = user;
    if ((*calls)++ == 0) report(stdout, camon_name(hosted, "x", 1));
    hit[CAMON_HIT_DISTANCE] = NAN;
    return query[CAMON_QUERY_KIND] == CAMON_NEAREST;
}

static void misuse(int32_t library) {
    double pose[CAMON_POSE_LEN], box[CAMON_BOX_LEN] = {0, 1, 0, 0.3, 0.9, 0.3};
    int calls = 0;
    hosted = check(camon_world_from_host(faulty, &calls, 1));
    int32_t camera = check(camon_camera_new(hosted, library, "player", 6));
    check(camon_put_box(camon_name(hosted, "@hero", 5), box, CAMON_BOX_LEN, 3));
    report(stdout, camon_reset(12345));
    report(stdout, camon_update(camera, 0.1, NULL, 0, NULL, CAMON_POSE_LEN));
    report(stdout, camon_update(camera, 0.1, NULL, 0, pose, -1));
    report(stdout, camon_update(camera, NAN, NULL, 0, pose, CAMON_POSE_LEN));
    report(stdout, camon_library_add(library, "my.xml", 6, (const uint8_t *)"\n<oops", 6));
    report(stdout, camon_update(camera, 0.1, NULL, 0, pose, CAMON_POSE_LEN));
}

int main(int argc, char **argv) {
    int32_t library = check(camon_library_new()), count, names[3];
    if (argc < 2) return misuse(library), 0;

    if (fread(&count, sizeof count, 1, stdin) != 1) return 1;
    float *vertices = malloc(count * sizeof *vertices);
    if (fread(vertices, sizeof *vertices, count, stdin) != (size_t)count) return 1;
    int32_t world = check(camon_world_new(check(camon_mesh_new(vertices, count, NULL, 0, NULL, 0))));
    const char *cast[] = {"@hero", "WalkingRobot1", "WalkingRobot2"};
    for (int i = 0; i < 3; i++) names[i] = check(camon_name(world, cast[i], strlen(cast[i])));
    int32_t camera = check(camon_camera_new(world, library, argv[1], strlen(argv[1])));

    struct { double dt, input[CAMON_INPUT_LEN], boxes[3][CAMON_BOX_LEN]; } frame;
    double pose[CAMON_POSE_LEN];
    while (fread(&frame, sizeof frame, 1, stdin) == 1) {
        for (int i = 0; i < 3; i++) check(camon_put_box(names[i], frame.boxes[i], CAMON_BOX_LEN, CAMON_SOLID | CAMON_OPAQUE));
        check(camon_update(camera, frame.dt, frame.input, CAMON_INPUT_LEN, pose, CAMON_POSE_LEN));
        fwrite(pose, sizeof pose, 1, stdout);
    }
    return 0;
}
