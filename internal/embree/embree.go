//go:build embree

// Package embree is the yardstick of the BVH's benchmark: Intel's Embree 3,
// from libembree-dev. Nothing in the product imports it.
package embree

/*
#cgo CFLAGS: -O2
#cgo LDFLAGS: -lembree3
#include <embree3/rtcore.h>
#include <string.h>

static RTCScene build(RTCDevice device, const float *corners, unsigned triangles) {
	RTCGeometry mesh = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
	float *vertices = rtcSetNewGeometryBuffer(mesh, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, 3 * sizeof(float), 3 * triangles);
	unsigned *indices = rtcSetNewGeometryBuffer(mesh, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, 3 * sizeof(unsigned), triangles);
	memcpy(vertices, corners, 9 * sizeof(float) * triangles);
	for (unsigned i = 0; i < 3 * triangles; i++) indices[i] = i;
	rtcCommitGeometry(mesh);
	RTCScene scene = rtcNewScene(device);
	rtcAttachGeometry(scene, mesh);
	rtcReleaseGeometry(mesh);
	rtcCommitScene(scene);
	return scene;
}

static void cast(RTCScene scene, const float *rays, unsigned count, float *shares) {
	struct RTCIntersectContext context;
	rtcInitIntersectContext(&context);
	for (unsigned i = 0; i < count; i++, rays += 6) {
		struct RTCRayHit query;
		query.ray = (struct RTCRay){.org_x = rays[0], .org_y = rays[1], .org_z = rays[2],
			.dir_x = rays[3], .dir_y = rays[4], .dir_z = rays[5], .tfar = 1, .mask = -1};
		query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
		rtcIntersect1(scene, &context, &query);
		shares[i] = query.ray.tfar;
	}
}
*/
import "C"

import "camon/geom"

// Rays is a level and segments through it, in Embree's form.
type Rays struct {
	device C.RTCDevice
	scene  C.RTCScene
	rays   []C.float // start and way of each segment
	shares []float32
}

// New builds Embree's default tree. Neither slice may be empty.
func New(triangles []geom.Triangle, segments [][2]geom.Vec) *Rays {
	r := &Rays{device: C.rtcNewDevice(nil), shares: make([]float32, len(segments))}
	var corners []C.float
	for _, t := range triangles {
		corners = appendFloats(corners, t.A, t.B, t.C)
	}
	for _, s := range segments {
		r.rays = appendFloats(r.rays, s[0], s[1].Sub(s[0]))
	}
	r.scene = C.build(r.device, &corners[0], C.uint(len(triangles)))
	return r
}

func appendFloats(floats []C.float, vectors ...geom.Vec) []C.float {
	for _, v := range vectors {
		floats = append(floats, C.float(v.X), C.float(v.Y), C.float(v.Z))
	}
	return floats
}

// Cast returns the free share of each segment from first up to end. It casts them
// one by one within a single call to C, so that cgo is not counted as Embree.
func (r *Rays) Cast(first, end int) []float32 {
	const floatsPerRay = 6
	shares := r.shares[first:end]
	C.cast(r.scene, &r.rays[first*floatsPerRay], C.uint(len(shares)), (*C.float)(&shares[0]))
	return shares
}

// Close frees Embree's memory.
func (r *Rays) Close() {
	C.rtcReleaseScene(r.scene)
	C.rtcReleaseDevice(r.device)
}
