package itinerary

import (
	"context"
	"slices"

	"camon/geom"
	"camon/tour"
)

// floorPlan makes the floor plan and lists the rooms, from the start or else from the level's main floor.
// The start and the cells are guessed, and chosen again if that leaves rooms cut off.
func (it Itinerary) floorPlan(ctx context.Context, triangles []geom.Triangle, obstacles geom.Obstacles, progress func(float64)) (*tour.Plan, []tour.Room, error) {
	floor := it.Floor
	if floor.Start == nil {
		found, err := floor.FindStart(ctx, triangles)
		if err != nil {
			return nil, nil, err
		}
		floor.Start = &found
	}
	floor.Include, floor.Progress = slices.Clone(floor.Include), progress
	for _, stop := range it.Request.Stops {
		floor.Include = append(floor.Include, stop.At)
	}
	survey := func() (*tour.Plan, []tour.Room, error) {
		plan, err := tour.NewPlan(ctx, triangles, floor)
		if floor.Progress = nil; err != nil {
			return nil, nil, err
		}
		rooms, err := plan.Rooms(ctx, obstacles, *floor.Start)
		return plan, rooms, err
	}
	plan, rooms, err := survey()
	if better, ok := tour.BetterStart(rooms); ok && it.Floor.Start == nil && len(it.Request.Stops) == 0 {
		floor.Start = &better
		plan, rooms, err = survey()
	}
	if cell, ok := tour.FinerCell(rooms); ok && floor.Cell == 0 {
		floor.Cell = cell
		if finer, more, err := survey(); err == nil && roomsCutOff(more) < roomsCutOff(rooms) {
			return finer, more, nil
		}
	}
	return plan, rooms, err
}

func roomsCutOff(rooms []tour.Room) (count int) {
	for _, room := range rooms {
		if room.Indoors && !room.Reached {
			count++
		}
	}
	return count
}
