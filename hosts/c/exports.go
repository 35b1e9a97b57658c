// Code generated from camon.h by hosts/internal/exports. DO NOT EDIT.

package main

import "C"

import (
	"unsafe"

	"camon/hosts/internal/flat"
)

//export camon_free
func camon_free(handle int32) (result int32) {
	defer guard(&result)
	return flat.Free(handle)
}

//export camon_mesh_new
func camon_mesh_new(vertices unsafe.Pointer, vertices_len int32, indices unsafe.Pointer, indices_len int32, parts unsafe.Pointer, parts_len int32) (result int32) {
	defer guard(&result)
	return flat.MeshNew(borrow[float32]("vertices", vertices, vertices_len), borrow[uint32]("indices", indices, indices_len), borrow[int32]("parts", parts, parts_len))
}

//export camon_mesh_begin
func camon_mesh_begin(vertices unsafe.Pointer, vertices_len int32, indices unsafe.Pointer, indices_len int32, parts unsafe.Pointer, parts_len int32) (result int32) {
	defer guard(&result)
	return flat.MeshBegin(borrow[float32]("vertices", vertices, vertices_len), borrow[uint32]("indices", indices, indices_len), borrow[int32]("parts", parts, parts_len))
}

//export camon_mesh_work
func camon_mesh_work(mesh int32) (result int32) {
	defer guard(&result)
	return flat.MeshWork(mesh)
}

//export camon_mesh_assemble
func camon_mesh_assemble(pieces unsafe.Pointer, pieces_len int32) (result int32) {
	defer guard(&result)
	return flat.MeshAssemble(borrow[float64]("pieces", pieces, pieces_len))
}

//export camon_world_new
func camon_world_new(mesh int32) (result int32) {
	defer guard(&result)
	return flat.WorldNew(mesh)
}

//export camon_world_space
func camon_world_space(world int32, space unsafe.Pointer, space_len int32) (result int32) {
	defer guard(&result)
	return flat.WorldSpace(world, borrow[float64]("space", space, space_len))
}

//export camon_name
func camon_name(world int32, name unsafe.Pointer, name_len int32) (result int32) {
	defer guard(&result)
	return flat.Name(world, string(borrow[byte]("name", name, name_len)))
}

//export camon_put_box
func camon_put_box(name int32, box unsafe.Pointer, box_len int32, layers int32) (result int32) {
	defer guard(&result)
	return flat.PutBox(name, borrow[float64]("box", box, box_len), layers)
}

//export camon_put_mesh
func camon_put_mesh(name int32, mesh int32, matrix unsafe.Pointer, matrix_len int32, seconds float64) (result int32) {
	defer guard(&result)
	return flat.PutMesh(name, mesh, borrow[float64]("matrix", matrix, matrix_len), seconds)
}

//export camon_remove
func camon_remove(name int32) (result int32) {
	defer guard(&result)
	return flat.Remove(name)
}

//export camon_library_new
func camon_library_new() (result int32) {
	defer guard(&result)
	return flat.LibraryNew()
}

//export camon_library_add
func camon_library_add(library int32, file unsafe.Pointer, file_len int32, xml unsafe.Pointer, xml_len int32) (result int32) {
	defer guard(&result)
	return flat.LibraryAdd(library, string(borrow[byte]("file", file, file_len)), borrow[byte]("xml", xml, xml_len))
}

//export camon_library_warnings
func camon_library_warnings(library int32, text unsafe.Pointer, text_len int32) (result int32) {
	defer guard(&result)
	return flat.LibraryWarnings(library, borrow[byte]("text", text, text_len))
}

//export camon_library_names
func camon_library_names(library int32, text unsafe.Pointer, text_len int32) (result int32) {
	defer guard(&result)
	return flat.LibraryNames(library, borrow[byte]("text", text, text_len))
}

//export camon_library_subjects
func camon_library_subjects(library int32, entry unsafe.Pointer, entry_len int32, text unsafe.Pointer, text_len int32) (result int32) {
	defer guard(&result)
	return flat.LibrarySubjects(library, string(borrow[byte]("entry", entry, entry_len)), borrow[byte]("text", text, text_len))
}

//export camon_library_xml
func camon_library_xml(library int32, entry unsafe.Pointer, entry_len int32, text unsafe.Pointer, text_len int32) (result int32) {
	defer guard(&result)
	return flat.LibraryXML(library, string(borrow[byte]("entry", entry, entry_len)), borrow[byte]("text", text, text_len))
}

//export camon_library_source
func camon_library_source(library int32, entry unsafe.Pointer, entry_len int32, xml unsafe.Pointer, xml_len int32) (result int32) {
	defer guard(&result)
	return flat.LibrarySource(library, string(borrow[byte]("entry", entry, entry_len)), borrow[byte]("xml", xml, xml_len))
}

//export camon_camera_new
func camon_camera_new(world int32, library int32, entry unsafe.Pointer, entry_len int32) (result int32) {
	defer guard(&result)
	return flat.CameraNew(world, library, string(borrow[byte]("entry", entry, entry_len)))
}

//export camon_update
func camon_update(camera int32, dt float64, input unsafe.Pointer, input_len int32, pose unsafe.Pointer, pose_len int32) (result int32) {
	defer guard(&result)
	return flat.Update(camera, dt, borrow[float64]("input", input, input_len), borrow[float64]("pose", pose, pose_len))
}

//export camon_status
func camon_status(camera int32, status unsafe.Pointer, status_len int32, occluders unsafe.Pointer, occluders_len int32) (result int32) {
	defer guard(&result)
	return flat.Status(camera, borrow[float64]("status", status, status_len), borrow[float64]("occluders", occluders, occluders_len))
}

//export camon_shot
func camon_shot(camera int32, text unsafe.Pointer, text_len int32) (result int32) {
	defer guard(&result)
	return flat.Shot(camera, borrow[byte]("text", text, text_len))
}

//export camon_missing
func camon_missing(camera int32, text unsafe.Pointer, text_len int32) (result int32) {
	defer guard(&result)
	return flat.Missing(camera, borrow[byte]("text", text, text_len))
}

//export camon_steer
func camon_steer(camera int32, right float64, forward float64, direction unsafe.Pointer, direction_len int32) (result int32) {
	defer guard(&result)
	return flat.Steer(camera, right, forward, borrow[float64]("direction", direction, direction_len))
}

//export camon_cast
func camon_cast(camera int32, hero int32, target int32) (result int32) {
	defer guard(&result)
	return flat.Cast(camera, hero, target)
}

//export camon_focus
func camon_focus(camera int32, name int32) (result int32) {
	defer guard(&result)
	return flat.Focus(camera, name)
}

//export camon_switch
func camon_switch(camera int32, library int32, entry unsafe.Pointer, entry_len int32, transition int32, seconds float64) (result int32) {
	defer guard(&result)
	return flat.Switch(camera, library, string(borrow[byte]("entry", entry, entry_len)), transition, seconds)
}

//export camon_retune
func camon_retune(camera int32, library int32, entry unsafe.Pointer, entry_len int32) (result int32) {
	defer guard(&result)
	return flat.Retune(camera, library, string(borrow[byte]("entry", entry, entry_len)))
}

//export camon_stack_state
func camon_stack_state(camera int32, state unsafe.Pointer, state_len int32, on int32) (result int32) {
	defer guard(&result)
	return flat.StackState(camera, string(borrow[byte]("state", state, state_len)), on)
}

//export camon_stack_priority
func camon_stack_priority(camera int32, entry unsafe.Pointer, entry_len int32, priority float64) (result int32) {
	defer guard(&result)
	return flat.StackPriority(camera, string(borrow[byte]("entry", entry, entry_len)), priority)
}

//export camon_seek
func camon_seek(camera int32, seconds float64) (result int32) {
	defer guard(&result)
	return flat.Seek(camera, seconds)
}

//export camon_fit
func camon_fit(camera int32, box unsafe.Pointer, box_len int32) (result int32) {
	defer guard(&result)
	return flat.Fit(camera, borrow[float64]("box", box, box_len))
}

//export camon_place
func camon_place(camera int32, pose unsafe.Pointer, pose_len int32) (result int32) {
	defer guard(&result)
	return flat.Place(camera, borrow[float64]("pose", pose, pose_len))
}

//export camon_reset
func camon_reset(camera int32) (result int32) {
	defer guard(&result)
	return flat.Reset(camera)
}

//export camon_shift
func camon_shift(camera int32, offset unsafe.Pointer, offset_len int32) (result int32) {
	defer guard(&result)
	return flat.Shift(camera, borrow[float64]("offset", offset, offset_len))
}

//export camon_save
func camon_save(camera int32, state unsafe.Pointer, state_len int32) (result int32) {
	defer guard(&result)
	return flat.Save(camera, borrow[byte]("state", state, state_len))
}

//export camon_restore
func camon_restore(camera int32, state unsafe.Pointer, state_len int32) (result int32) {
	defer guard(&result)
	return flat.Restore(camera, borrow[byte]("state", state, state_len))
}
