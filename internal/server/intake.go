package server

func (s *server) intakeRoutes() {}
