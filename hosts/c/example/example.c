/* A hero walks past a wall, and the player's camera follows. In the unpacked archive:
 *     cc example.c -Iinclude -Llib -lcamon -Wl,-rpath,'$ORIGIN/lib' -o example */
#include <camon.h>
#include <stdio.h>
#include <stdlib.h>

static int32_t check(int32_t result) {
    if (result >= 0) return result;
    char cause[512] = {0};
    camon_error(cause, sizeof cause - 1);
    fprintf(stderr, "camon: %s\n", cause);
    exit(1);
}

int main(void) {
    const float vertices[] = {-20, 0, -20, -20, 0, 20, 20, 0, 20, 20, 0, -20, /* the floor */
                              2, 0, -20, 2, 0, 20, 2, 4, 20, 2, 4, -20};      /* a wall at x = 2 */
    const uint32_t indices[] = {0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7};
    int32_t level = check(camon_mesh_new(vertices, 24, indices, 12, NULL, 0));
    int32_t world = check(camon_world_new(level));
    int32_t hero = check(camon_name(world, "@hero", 5));
    int32_t library = check(camon_library_new());
    int32_t camera = check(camon_camera_new(world, library, "player", 6));

    double box[CAMON_BOX_LEN] = {0, 0.9, 0, 0.3, 0.9, 0.2}; /* its centre, and half its size */
    double input[CAMON_INPUT_LEN] = {0}, pose[CAMON_POSE_LEN];
    for (int frame = 0; frame <= 240; frame++) {
        box[CAMON_BOX_CENTER + 2] = frame * 2.0 / 60;
        input[CAMON_INPUT_LOOK_RIGHT] = 0.5; /* the mouse, in degrees */
        check(camon_put_box(hero, box, CAMON_BOX_LEN, CAMON_SOLID | CAMON_OPAQUE));
        check(camon_update(camera, 1.0 / 60, input, CAMON_INPUT_LEN, pose, CAMON_POSE_LEN));
        const double *eye = pose + CAMON_POSE_EYE;
        if (frame % 60 == 0) printf("%d s: the eye is at %.2f %.2f %.2f\n", frame / 60, eye[0], eye[1], eye[2]);
    }

    camon_free(camera);
    camon_free(library);
    camon_free(world);
    camon_free(level);
    return 0;
}
