package director

// Acting returns who takes part in the action, as [Director.Act] takes them. It allocates nothing.
func (d *Director) Acting() [2]string { return d.people.acting }
